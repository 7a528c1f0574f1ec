#pragma once

#include "api/call.hpp"

namespace sapper::python {

/// Every call of src/api, and `act`: what the page does by direct calls.
void all_calls(api::Dispatch& call);

}  // namespace sapper::python
