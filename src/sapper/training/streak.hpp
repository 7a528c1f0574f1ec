#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sapper/training/daily.hpp"

namespace sapper::training {

/// A time as the player's device tells it.
struct LocalTime {
  /// Since 1970.
  std::int64_t at_ms = 0;
  int minutes_east = 0;

  Date date() const;
};

/// The first try at a date's board.
struct DailyResult {
  Date date;
  bool won = false;
  LocalTime begun;
};

struct Streak {
  int current = 0;
  int best = 0;
  /// The dates with which the current streak begins and ends, if there is one.
  std::optional<Date> first;
  std::optional<Date> last;
  /// The latest day that was missed and whose board, if won, would take an earlier run further.
  std::optional<Date> missed;
};

/// A streak is a run of dates whose boards were won, whenever they were played. So no clock can break one: a
/// missed day can be made up, and a day that the player lost by changing time zone is stepped over.
Streak streak_of(std::vector<DailyResult> results, LocalTime now);

}  // namespace sapper::training
