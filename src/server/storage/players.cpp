#include "server/storage/players.hpp"

#include "server/storage/live_standings.hpp"
#include "server/storage/schema.hpp"
#include "server/storage/settings.hpp"

namespace sapper::server {
namespace {

/// No token has this hash.
std::string hash_after_leaving(std::int64_t player) { return "left " + std::to_string(player); }

std::optional<Player> player_by(Database& database, const std::string& column, const std::string& value) {
  Player player;
  const bool found = database.one(
      "SELECT id, name, banned, quota_day, quota_bytes FROM players WHERE " + column + " = :value", {value},
      {&player.id, &player.name, &player.banned, &player.quota_day, &player.quota_bytes});
  return found ? std::optional(player) : std::nullopt;
}

}  // namespace

std::optional<Player> player_by_token(Database& database, const std::string& token_hash) {
  return player_by(database, "token_hash", token_hash);
}

std::optional<Player> player_by_name(Database& database, const PlayerName& name) {
  return player_by(database, "name_key", name.key);
}

bool resembles_a_name(Database& database, const Likeness& likeness) {
  std::int64_t id = 0;
  return database.one("SELECT id FROM players WHERE likeness_spelt = :spelt OR likeness_folded = :folded",
                      {likeness.spelt, likeness.folded}, {&id});
}

void refresh_likenesses(Database& database) {
  if (read_setting(database, "likeness_version") == likeness_version()) return;
  std::vector<Player> players;
  Player row;
  database.each("SELECT id, name FROM players", {}, {&row.id, &row.name}, [&] { players.push_back(row); });
  for (const Player& player : players) {
    const Likeness likeness = likeness_of(player.name);
    database.run("UPDATE players SET likeness_spelt = :spelt, likeness_folded = :folded WHERE id = :id",
                 {likeness.spelt, likeness.folded, player.id});
  }
  write_setting(database, "likeness_version", likeness_version());
}

std::vector<PlayerUsage> player_usage(Database& database) {
  const char* bytes = database.location().postgresql ? "octet_length(replay)" : "length(replay)";
  std::vector<PlayerUsage> players;
  PlayerUsage row;
  database.each(
      std::string("SELECT name, banned, COUNT(results.id), COALESCE(SUM(") + bytes +
          "), 0) AS bytes FROM players LEFT JOIN results ON player = players.id LEFT JOIN submissions"
          " ON submissions.id = results.id GROUP BY players.id ORDER BY bytes DESC, players.id",
      {}, {&row.name, &row.banned, &row.results, &row.bytes}, [&] { players.push_back(row); });
  return players;
}

void add_player(Database& database, const PlayerName& name, const std::string& token_hash) {
  database.run(
      "INSERT INTO players (id, name, name_key, likeness_spelt, likeness_folded, token_hash, banned)"
      " VALUES (:id, :name, :key, :spelt, :folded, :hash, 0)",
      {next_id(database, "players"), name.shown, name.key, name.likeness.spelt, name.likeness.folded,
       token_hash});
}

void charge_quota(Database& database, const Player& player, std::int64_t day, std::int64_t bytes) {
  database.run("UPDATE players SET quota_day = :day, quota_bytes = :bytes WHERE id = :id",
               {day, player.bytes_stored_on(day) + bytes, player.id});
}

void purge_player(Database& database, std::int64_t player) {
  database.run("DELETE FROM games WHERE player = :player", {player});
  database.run("DELETE FROM results WHERE player = :player", {player});
  announce_change(database, player);
}

void delete_player(Database& database, std::int64_t player) {
  purge_player(database, player);
  database.run("DELETE FROM players WHERE id = :id AND banned = 0", {player});
  database.run("UPDATE players SET token_hash = :none WHERE id = :id", {hash_after_leaving(player), player});
}

void set_banned(Database& database, std::int64_t player, bool banned) {
  database.run("UPDATE players SET banned = :banned WHERE id = :id", {banned, player});
  if (!banned) database.run("DELETE FROM players WHERE token_hash = :none", {hash_after_leaving(player)});
  announce_change(database, player);
}

}  // namespace sapper::server
