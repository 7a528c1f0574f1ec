#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sapper/strategy/evaluation.hpp"
#include "sapper/strategy/look_ahead.hpp"

// What the two ways of weighing moves share: a search of the layouts, here, and the race of race.hpp. Both
// take a situation that was counted afresh and has an unknown cell.

namespace sapper::strategy {

/// The moves that are to be weighed. None is a proven mine.
struct Agenda {
  /// So many of the best.
  int listed = 1;
  /// These too. The first `pressing` of them are worth more time.
  std::vector<counting::Spot> others;
  int pressing = 0;
};

struct WeighedSpot {
  counting::Spot spot = 0;
  Chance win;
  Chance cost;
};

/// Best first.
using WeighedSpots = std::vector<WeighedSpot>;

/// Told the share of the work that is done. False ends it.
using GoOn = std::function<bool(double)>;

struct SearchLimits {
  int layouts = 0;
  std::int64_t steps = 0;
  /// Whether every cell is tried at each guess, or only as many as the strong player tries.
  bool exact = true;
};

/// By playing out every layout. Empty if the limits do not allow that.
std::optional<WeighedSpots> weigh_by_search(const Situation& situation, const Agenda& agenda,
                                            SearchLimits limits, const GoOn& go_on = {});

/// The chance to win a plain position, by a small search or by one look of the network. Empty if it
/// cannot be counted.
std::optional<double> glance_at(const Position& position);

}  // namespace sapper::strategy
