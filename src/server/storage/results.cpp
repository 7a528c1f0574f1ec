#include "server/storage/results.hpp"

#include "server/storage/live_standings.hpp"

namespace sapper::server {
namespace {

std::vector<StoredResult> results_where(Database& database, const std::string& condition,
                                        Database::Parameters parameters = {}) {
  std::vector<StoredResult> results;
  StoredResult row;
  Score& score = row.score;
  database.each(
      "SELECT results.id, game, player, name, level, mode, status, time_ms, bbbv, clicks, flagless, device,"
      " finished_at FROM results JOIN players ON players.id = player WHERE " +
          condition + " ORDER BY results.id",
      parameters,
      {&row.id, &row.game, &row.player, &row.name, &row.level, &row.mode, &row.status, &score.time_ms,
       &score.bbbv, &score.clicks, &score.flagless, &score.device, &row.finished_at_ms},
      [&] { results.push_back(row); });
  return results;
}

}  // namespace

void add_result(Database& database, const StoredResult& result, const Receipt& receipt,
                const std::string& replay) {
  const Score& score = result.score;
  database.run(
      "INSERT INTO results (id, game, player, level, mode, status, time_ms, bbbv, clicks, flagless, device,"
      " finished_at, number, run) VALUES (:id, :game, :player, :level, :mode, :status, :time_ms, :bbbv,"
      " :clicks, :flagless, :device, :finished_at, :number, :run)",
      {result.id, result.game, result.player, result.level, result.mode, result.status, score.time_ms,
       score.bbbv, score.clicks, score.flagless, score.device, result.finished_at_ms, result.number,
       result.run});
  database.run("INSERT INTO submissions (id, digest, answer, replay) VALUES (:id, :digest, :answer, :replay)",
               {result.id, receipt.digest, receipt.answer, replay});
}

void set_status(Database& database, const StoredResult& result, Status status) {
  database.run("UPDATE results SET status = :status WHERE id = :id", {status, result.id});
  announce_change(database, result.player);
}

void prune_unranked_results(Database& database, std::int64_t before_ms) {
  database.run(
      "DELETE FROM results WHERE id IN (SELECT id FROM results WHERE status = 'unranked'"
      " AND finished_at < :before ORDER BY finished_at LIMIT 1000)",
      {before_ms});
}

std::optional<Receipt> find_receipt(Database& database, const std::string& game) {
  Receipt receipt;
  const bool found = database.one(
      "SELECT player, digest, answer FROM results JOIN submissions USING (id) WHERE game = :game", {game},
      {&receipt.player, &receipt.digest, &receipt.answer});
  return found ? std::optional(receipt) : std::nullopt;
}

std::optional<std::string> find_public_replay(Database& database, const std::string& game) {
  std::string replay;
  const bool found = database.one(
      "SELECT replay FROM results JOIN submissions USING (id) JOIN players ON players.id = player"
      " WHERE game = :game AND status <> 'hidden' AND banned = 0",
      {game}, {&replay});
  return found ? std::optional(std::move(replay)) : std::nullopt;
}

std::optional<StoredResult> find_result(Database& database, const std::string& game) {
  const auto results = results_where(database, "game = :game", {game});
  return results.empty() ? std::nullopt : std::optional(results.front());
}

std::vector<StoredResult> results_by_id(Database& database, const std::vector<std::int64_t>& ids) {
  if (ids.empty()) return {};
  std::string list;
  for (const std::int64_t id : ids) list.append(list.empty() ? "" : ",").append(std::to_string(id));
  return results_where(database, "results.id IN (" + list + ")");
}

std::vector<StoredResult> held_results(Database& database) {
  return results_where(database, "status = 'held' AND banned = 0");
}

std::vector<StoredResult> results_of(Database& database, std::int64_t player) {
  return results_where(database, "player = :player", {player});
}

std::vector<StoredResult> latest_wins(Database& database, std::int64_t player, int count) {
  return results_where(database,
                       "results.id IN (SELECT id FROM results WHERE player = :player AND status = 'ranked'"
                       " ORDER BY id DESC LIMIT :count)",
                       {player, count});
}

std::int64_t count_wins(Database& database, std::int64_t player) {
  std::int64_t wins = 0;
  database.one("SELECT COUNT(*) FROM results WHERE player = :player AND status = 'ranked'", {player},
               {&wins});
  return wins;
}

}  // namespace sapper::server
