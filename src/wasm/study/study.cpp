#include "api/study_calls.hpp"
#include "wasm/bridge.hpp"

void sapper::wasm::module_calls(api::Dispatch& call) { api::study_calls(call); }
