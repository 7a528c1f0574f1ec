#pragma once

#include <string>

#include "json/json.hpp"

namespace sapper {

/// A list of values as one record of RFC 4180, without its line break. Null is an empty field, and a control
/// character becomes a space. Text that a spreadsheet would take for a formula, a number, a date or a truth
/// value gets an apostrophe before it.
std::string csv_record(const Json& values);

/// A list of such lists as a file. It starts with a byte order mark, by which spreadsheets know UTF-8.
std::string csv_file(const Json& rows);

}  // namespace sapper
