#pragma once

#include <string>

#include "server/storage/database.hpp"

namespace sapper::server {

/// Writes a consistent copy of an SQLite database, which may be in use, to a new file.
Result<void> back_up(Database& database, const std::string& file);

/// Checks a backup, and puts it in the place of the SQLite database `chosen`, which may be damaged or missing
/// but not in use. Returns the name under which the old one is kept, which is empty if there was none.
Result<std::string> restore(const std::string& chosen, const std::string& backup);

}  // namespace sapper::server
