#include "wasm/play/session.hpp"

namespace sapper::wasm {
namespace {

std::optional<Session> current_session;

}  // namespace

Session& session() { return current_session.value(); }

void start_session(Replay replay) { current_session.emplace(std::move(replay)); }

}  // namespace sapper::wasm
