#pragma once

#include <string>

#include "server/storage/players.hpp"
#include "server/storage/results.hpp"

// The operator's actions. Running servers follow them at once.

namespace sapper::server {

/// Ranks or hides a result. One that broke the rules stays unranked.
Result<void> rule_on_result(Database& database, const std::string& game, Status status);
Result<Player> named_player(Database& database, const std::string& name);

}  // namespace sapper::server
