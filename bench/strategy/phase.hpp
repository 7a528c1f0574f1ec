#pragma once

#include <array>

#include "sapper/strategy/look_ahead.hpp"

namespace sapper::bench {

inline constexpr std::array phase_names{"first guesses", "middle", "approach", "endgame"};

/// An index into `phase_names`.
inline int phase_of(const strategy::Situation& situation) {
  constexpr double bits_in_endgame = 14.3;  // 20,000 layouts
  constexpr double bits_in_approach = 40;
  if (situation.counter.entropy() <= bits_in_endgame) return 3;
  if (situation.counter.entropy() <= bits_in_approach) return 2;
  return 20 * situation.knowledge.unknown_count() > 19 * situation.knowledge.size().area() ? 0 : 1;
}

}  // namespace sapper::bench
