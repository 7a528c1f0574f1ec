#include "wasm/play/more_calls.hpp"
#include "wasm/room/room_calls.hpp"

namespace sapper::wasm {
namespace {

[[gnu::constructor]] void add_room_calls() { more_calls = room::calls<api::Dispatch>; }

}  // namespace
}  // namespace sapper::wasm
