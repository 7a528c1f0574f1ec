#include "server/storage/admin.hpp"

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

Result<Player> named_player(Database& database, const std::string& name) {
  const auto read = read_player_name(name);
  auto player = read ? player_by_name(database, *read) : std::nullopt;
  if (!player) return refuse("no-player", "There is no player called \"" + name + "\".");
  return std::move(*player);
}

}  // namespace sapper::server
