#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/ranking/rules.hpp"
#include "server/storage/database.hpp"

namespace sapper::server {

/// The server's record of a board that it has dealt, until a result arrives.
struct OpenGame {
  std::string id;
  std::int64_t player = 0;
  Level level = Level::expert;
  Mode mode = Mode::classic;
  Cell first;
  Layout layout;
  std::int64_t dealt_at_ms = 0;
};

void add_open_game(Database& database, const OpenGame& game);
std::optional<OpenGame> find_open_game(Database& database, const std::string& id);
void close_game(Database& database, const std::string& id);
/// Deletes a bounded number of games that were dealt before this time.
void prune_open_games(Database& database, std::int64_t before_ms);

}  // namespace sapper::server
