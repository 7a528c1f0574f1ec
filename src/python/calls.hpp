#pragma once

#include "api/call.hpp"

namespace sapper::python {

/// Every call of src/api.
void all_calls(api::Dispatch& call);

}  // namespace sapper::python
