#pragma once

#include <string>

#include "json/json.hpp"

namespace sapper {

/// A list of values as one record of RFC 4180, without its line break. Null is an empty field. Text that a
/// spreadsheet would take for a formula gets an apostrophe before it. Texts must hold no control
/// characters.
std::string csv_record(const Json& values);

}  // namespace sapper
