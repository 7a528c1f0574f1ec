#include "server/storage/admin.hpp"

#include <filesystem>

#include "server/storage/players.hpp"

namespace sapper::server {

Result<void> rule_on_result(Database& database, const std::string& game, Status status) {
  const auto result = find_result(database, game);
  if (!result) return refuse("no-game", "There is no result of the game \"" + game + "\".");
  if (result->status == Status::unranked) {
    return refuse("unranked",
                  "That game does not meet the rules, so it is in no table and cannot enter one.");
  }
  database.write([&] { set_status(database, *result, status); });
  return {};
}

Result<void> rule_on_player(Database& database, const std::string& name, bool banned) {
  const auto read = read_player_name(name);
  const auto player = read ? player_by_name(database, *read) : std::nullopt;
  if (!player) return refuse("no-player", "There is no player called \"" + name + "\".");
  database.write([&] { set_banned(database, player->id, banned); });
  return {};
}

Result<void> back_up(Database& database, const std::string& file) {
  if (database.location().postgresql) return refuse("not-sqlite", "Back up PostgreSQL with pg_dump.");
  if (std::filesystem::exists(file)) return refuse("file-exists", file + " exists already; name a new file.");
  // Under another name until it is whole, so that an interrupted copy never passes for a backup.
  const std::string partial = file + ".partial";
  std::filesystem::remove(partial);
  const auto copy = locate_database(partial, IfMissing::create);
  if (!copy) return refuse("unwritable", "Cannot create " + file + ".");
  try {
    database.run("VACUUM INTO :file", {copy->address});
  } catch (const DatabaseError& error) {
    std::filesystem::remove(partial);
    return refuse("unwritable", "Cannot write " + file + ": " + error.what() + ".");
  }
  std::filesystem::rename(partial, file);
  return {};
}

}  // namespace sapper::server
