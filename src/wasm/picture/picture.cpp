#include "api/picture_calls.hpp"
#include "wasm/bridge.hpp"

void sapper::wasm::module_calls(api::Dispatch& call) { api::picture_calls(call); }
