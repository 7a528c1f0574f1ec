#pragma once

#include <string>

#include "server/storage/results.hpp"

// The operator's actions. Running servers follow them at once.

namespace sapper::server {

/// Ranks or hides a result. One that broke the rules stays unranked.
Result<void> rule_on_result(Database& database, const std::string& game, Status status);
Result<void> rule_on_player(Database& database, const std::string& name, bool banned);
/// Writes a consistent copy of an SQLite database, which may be in use, to a new file.
Result<void> back_up(Database& database, const std::string& file);

}  // namespace sapper::server
