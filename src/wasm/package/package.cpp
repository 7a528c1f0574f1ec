#include "api/game_calls.hpp"
#include "sapper/umpire/umpire.hpp"
#include "wasm/bridge.hpp"
#include "wasm/play/more_calls.hpp"

namespace sapper::wasm {
namespace {

// All that sets this module apart from `play`. It brings the solver and the generator with it.
[[gnu::constructor]] void add_game_calls() {
  more_calls = api::game_calls<api::Dispatch>;
  caller().umpire = umpire_event;
}

}  // namespace
}  // namespace sapper::wasm
