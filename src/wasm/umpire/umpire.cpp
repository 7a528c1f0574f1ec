#include "sapper/umpire/umpire.hpp"

#include "wasm/bridge.hpp"

namespace sapper::wasm {
namespace {

// All that sets this module apart from `play`. It brings the solver with it.
[[gnu::constructor]] void appoint_umpire() { caller().umpire = umpire_event; }

}  // namespace
}  // namespace sapper::wasm
