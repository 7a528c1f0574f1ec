#include "server/storage/series.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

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

int stored_streak(Database& database, const SeriesKey& key) {
  int streak = 0;
  database.one(fmt::format("SELECT streak FROM series WHERE {}", of_key), {key.player, key.level, key.mode},
               {&streak});
  return streak;
}

/// The numbers of some games of a series, with both ends.
struct Games {
  std::int64_t first = 1;
  std::int64_t last = std::numeric_limits<std::int64_t>::max();
};

/// Visits each win among those games, with the length of the run that it has reached there.
void for_each_win(Database& database, const SeriesKey& key, Games games, const auto& visit) {
  std::int64_t number = 0;
  std::int64_t previous = 0;
  int run = 0;
  // SQLite uses a partial index only if a query spells out its condition.
  database.each(fmt::format("SELECT number FROM results WHERE {} AND number > 0 AND number >= :first"
                            " AND number <= :last AND status = 'ranked' ORDER BY number",
                            of_key),
                {key.player, key.level, key.mode, games.first, games.last}, {&number}, [&] {
                  run = number == previous + 1 ? run + 1 : 1;
                  previous = number;
                  visit(number, run);
                });
}

void count_last_hundred(Database& database, const SeriesKey& key) {
  database.run(fmt::format("UPDATE series SET last_hundred = (SELECT COUNT(*) FROM results AS won"
                           " WHERE won.player = series.player AND won.level = series.level"
                           " AND won.mode = series.mode AND number > 0 AND number > series.games - 100"
                           " AND status = 'ranked') WHERE {}",
                           of_key),
               {key.player, key.level, key.mode});
}

void store_figures(Database& database, const SeriesKey& key, int streak) {
  database.run(fmt::format("UPDATE series SET streak = :streak WHERE {}", of_key),
               {streak, key.player, key.level, key.mode});
  count_last_hundred(database, key);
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
  count_last_hundred(database, key);
  return number;
}

void count_win(Database& database, const SeriesKey& key, std::int64_t number, int run) {
  // Later games may have been won first.
  for_each_win(database, key, {.first = number + 1},
               [&](std::int64_t won, int since) { run += won == number + since ? 1 : 0; });
  store_figures(database, key, std::max(run, stored_streak(database, key)));
}

void recount_series(Database& database, std::int64_t player) {
  for (const Series& series : series_where(database, "player = :player", {player})) {
    const SeriesKey key{player, series.level, series.mode};
    int streak = 0;
    for_each_win(database, key, {},
                 [&](std::int64_t /*number*/, int run) { streak = std::max(streak, run); });
    store_figures(database, key, streak);
  }
}

int wins_before(Database& database, const SeriesKey& key, std::int64_t number) {
  int wins = 0;
  for_each_win(database, key, {number - stored_streak(database, key), number - 1},
               [&](std::int64_t won, int run) {
                 if (won == number - 1) wins = run;
               });
  return wins;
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
