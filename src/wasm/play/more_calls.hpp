#pragma once

#include "api/call.hpp"

namespace sapper::wasm {

/// Set by a module that is `play` and more.
inline api::Calls more_calls = nullptr;

}  // namespace sapper::wasm
