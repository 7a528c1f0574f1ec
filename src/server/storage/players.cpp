#include "server/storage/players.hpp"

#include "server/storage/live_standings.hpp"
#include "server/storage/schema.hpp"

namespace sapper::server {
namespace {

std::optional<Player> player_by(Database& database, const std::string& column, const std::string& value) {
  Player player;
  const bool found = database.one("SELECT id, name, banned FROM players WHERE " + column + " = :value",
                                  {value}, {&player.id, &player.name, &player.banned});
  return found ? std::optional(player) : std::nullopt;
}

}  // namespace

std::optional<Player> player_by_token(Database& database, const std::string& token_hash) {
  return player_by(database, "token_hash", token_hash);
}

std::optional<Player> player_by_name(Database& database, const PlayerName& name) {
  return player_by(database, "name_key", name.key);
}

void add_player(Database& database, const PlayerName& name, const std::string& token_hash) {
  database.run(
      "INSERT INTO players (id, name, name_key, token_hash, banned) VALUES (:id, :name, :key, :hash, 0)",
      {next_id(database, "players"), name.shown, name.key, token_hash});
}

void delete_player(Database& database, std::int64_t player) {
  database.run("DELETE FROM players WHERE id = :id", {player});
  announce_change(database, player);
}

void set_banned(Database& database, std::int64_t player, bool banned) {
  database.run("UPDATE players SET banned = :banned WHERE id = :id", {banned, player});
  announce_change(database, player);
}

}  // namespace sapper::server
