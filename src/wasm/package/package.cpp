#include "api/game_calls.hpp"
#include "wasm/play/more_calls.hpp"

namespace sapper::wasm {
namespace {

// All that sets this module apart from `play`. It brings the umpire and the generator with it.
[[gnu::constructor]] void add_game_calls() { more_calls = api::game_calls<api::Dispatch>; }

}  // namespace
}  // namespace sapper::wasm
