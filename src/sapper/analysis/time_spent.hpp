#pragma once

#include <cstdint>

#include "sapper/game/replay.hpp"

namespace sapper {

/// Where a game's time went, in milliseconds that add up to its clock. docs/review.md gives the method.
struct TimeSpent {
  /// At the player's usual pace, by the click that the time led to.
  std::int64_t opening = 0;
  std::int64_t flagging = 0;
  std::int64_t wasted = 0;
  /// In pauses beyond that pace, by the easiest move that there was.
  std::int64_t basic = 0;
  std::int64_t pair = 0;
  std::int64_t harder = 0;
  std::int64_t guess = 0;

  bool operator==(const TimeSpent&) const = default;
};

/// Under Cascade rules no move can be proven, so nothing counts as a pause.
TimeSpent time_spent(const Replay& replay);

}  // namespace sapper
