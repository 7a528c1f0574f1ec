#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/ranking/rules.hpp"
#include "server/storage/database.hpp"

// A series is all the games that one player was dealt in one level and mode, numbered from 1. Each counts as
// lost unless it has a ranked result, so leaving a game, or playing several at once, hides no loss.
// The first and last result of a run of wins hold its length in `run`, so no win has to read the others.

namespace sapper::server {

struct SeriesKey {
  std::int64_t player = 0;
  Level level = Level::expert;
  RankedMode mode = RankedMode::classic;
};

struct Series {
  /// The player's.
  std::string name;
  Level level = Level::expert;
  RankedMode mode = RankedMode::classic;
  std::int64_t games = 0;
  /// The longest run of wins.
  int streak = 0;
  /// The wins among the last hundred games.
  int last_hundred = 0;
};

/// Named as the columns are.
enum class SeriesOrder { streak, last_hundred };

constexpr auto names_of(SeriesOrder /*tag*/) { return std::array{"streak", "last_hundred"}; }

struct SeriesTable {
  Level level = Level::expert;
  RankedMode mode = RankedMode::classic;
  SeriesOrder order = SeriesOrder::streak;
};

/// The wins in a row on either side of one game. Later games may have been won first.
struct Run {
  std::int64_t number = 0;
  int wins_before = 0;
  int wins_after = 0;

  int length() const { return wins_before + 1 + wins_after; }
};

/// Returns the new game's number.
std::int64_t extend_series(Database& database, const SeriesKey& key);
/// For a game that is not yet counted as won.
Run run_through(Database& database, const SeriesKey& key, std::int64_t number);
/// Once that game's ranked result is stored, with the run's length.
void count_win(Database& database, const SeriesKey& key, const Run& run);
/// After any other change to the player's results.
void recount_series(Database& database, std::int64_t player);

/// Those with a win.
std::vector<Series> series_of(Database& database, std::int64_t player);
/// The table leaves out banned players, and those whose figure is 0.
std::vector<Series> series_page(Database& database, const SeriesTable& table, int offset, int limit);
std::int64_t count_series_above(Database& database, const SeriesTable& table, int figure);

}  // namespace sapper::server
