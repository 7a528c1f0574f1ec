#include "server/storage/series.hpp"

#include <fmt/core.h>

namespace sapper::server {
namespace {

constexpr const char* of_key = " player = :player AND level = :level AND mode = :mode";

std::vector<Series> series_where(Database& database, const std::string& condition,
                                 Database::Parameters parameters) {
  std::vector<Series> found;
  Series row;
  database.each(
      "SELECT name, level, mode, games, streak, last_hundred FROM series JOIN players ON id = player WHERE " +
          condition,
      parameters, {&row.name, &row.level, &row.mode, &row.games, &row.streak, &row.last_hundred},
      [&] { found.push_back(row); });
  return found;
}

// SQLite uses a partial index only if a query spells out its condition. It would take `number > 0` for the
// range to read, even beside a narrower one.
constexpr const char* is_win = " number <> 0 AND status = 'ranked'";

void store_run(Database& database, const SeriesKey& key, std::int64_t number, int length) {
  database.run(
      fmt::format("UPDATE results SET run = :length WHERE {} AND {} AND number = :number", of_key, is_win),
      {length, key.player, key.level, key.mode, number});
}

/// A condition on the results of the series that is being updated.
std::string won_in_series() {
  return fmt::format(
      "results.player = series.player AND results.level = series.level"
      " AND results.mode = series.mode AND {}",
      is_win);
}

void count_last_hundred(Database& database, const std::string& condition, Database::Parameters parameters) {
  database.run(fmt::format("UPDATE series SET last_hundred = (SELECT COUNT(*) FROM results"
                           " WHERE {} AND number > series.games - 100) WHERE {}",
                           won_in_series(), condition),
               parameters);
}

std::string in_series_table(SeriesOrder order) {
  return fmt::format(
      "level = :level AND mode = :mode AND {} > :figure"
      " AND player NOT IN (SELECT id FROM players WHERE banned = 1)",
      name_of(order));
}

}  // namespace

std::int64_t extend_series(Database& database, const SeriesKey& key) {
  std::int64_t number = 0;
  database.one(
      "INSERT INTO series (player, level, mode, games, streak, last_hundred)"
      " VALUES (:player, :level, :mode, 1, 0, 0)"
      " ON CONFLICT (player, level, mode) DO UPDATE SET games = series.games + 1 RETURNING games",
      {key.player, key.level, key.mode}, {&number});
  count_last_hundred(database, of_key, {key.player, key.level, key.mode});
  return number;
}

Run run_through(Database& database, const SeriesKey& key, std::int64_t number) {
  Run run{.number = number};
  // One number at a time: for a list of them, PostgreSQL without statistics reads the whole series.
  database.one(
      fmt::format(
          "SELECT COALESCE((SELECT run FROM results WHERE {0} AND number = :before), 0),"
          " COALESCE((SELECT run FROM results WHERE {0} AND number = :after), 0) FROM series WHERE {1}",
          won_in_series(), of_key),
      {number - 1, number + 1, key.player, key.level, key.mode}, {&run.wins_before, &run.wins_after});
  return run;
}

void count_win(Database& database, const SeriesKey& key, const Run& run) {
  const int length = run.length();
  if (run.wins_before > 0) store_run(database, key, run.number - run.wins_before, length);
  if (run.wins_after > 0) store_run(database, key, run.number + run.wins_after, length);
  database.run(
      fmt::format("UPDATE series SET streak = CASE WHEN streak < :length THEN :longer ELSE streak END,"
                  " last_hundred = last_hundred + CASE WHEN games < :outdated THEN 1 ELSE 0 END WHERE {}",
                  of_key),
      {length, length, run.number + 100, key.player, key.level, key.mode});
}

void recount_series(Database& database, std::int64_t player) {
  // The wins of one run have the same number of losses before them.
  database.run(
      fmt::format("WITH wins AS (SELECT id, level, mode,"
                  " number - ROW_NUMBER() OVER (PARTITION BY level, mode ORDER BY number) AS losses"
                  " FROM results WHERE player = :player AND {}),"
                  " runs AS (SELECT id, COUNT(*) OVER (PARTITION BY level, mode, losses) AS length FROM wins)"
                  " UPDATE results SET run = length FROM runs WHERE results.id = runs.id AND run <> length",
                  is_win),
      {player});
  database.run(fmt::format("UPDATE series SET streak = (SELECT COALESCE(MAX(run), 0) FROM results WHERE {})"
                           " WHERE player = :player",
                           won_in_series()),
               {player});
  count_last_hundred(database, "player = :player", {player});
}

std::vector<Series> series_of(Database& database, std::int64_t player) {
  return series_where(database, "player = :player AND streak > 0 ORDER BY level, mode", {player});
}

std::vector<Series> series_page(Database& database, const SeriesTable& table, int offset, int limit) {
  return series_where(database,
                      fmt::format("{} ORDER BY {} DESC, player LIMIT :count OFFSET :skipped",
                                  in_series_table(table.order), name_of(table.order)),
                      {table.level, table.mode, 0, limit, offset});
}

std::int64_t count_series_above(Database& database, const SeriesTable& table, int figure) {
  std::int64_t count = 0;
  database.one("SELECT COUNT(*) FROM series WHERE " + in_series_table(table.order),
               {table.level, table.mode, figure}, {&count});
  return count;
}

}  // namespace sapper::server
