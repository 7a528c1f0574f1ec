#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/ranking/player_name.hpp"
#include "server/storage/database.hpp"

// Here and in the neighbouring files, a function that changes anything belongs inside `Database::write`.

namespace sapper::server {

struct Player {
  std::int64_t id = 0;
  std::string name;
  bool banned = false;
};

std::optional<Player> player_by_token(Database& database, const std::string& token_hash);
std::optional<Player> player_by_name(Database& database, const PlayerName& name);

void add_player(Database& database, const PlayerName& name, const std::string& token_hash);
/// With their games and results.
void delete_player(Database& database, std::int64_t player);
void set_banned(Database& database, std::int64_t player, bool banned);

}  // namespace sapper::server
