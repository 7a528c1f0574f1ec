#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sapper/board/position.hpp"

namespace sapper {

/// Limits on one analysis. They count steps, not seconds, so that results repeat.
struct Budget {
  std::int64_t steps = 2'000'000'000;
  std::size_t bytes = std::size_t{1} << 30;
};

enum class OddsStatus {
  exact,
  partial,     ///< The budget ran out; what is reported is still true.
  impossible,  ///< No layout agrees with the position.
};

constexpr auto names_of(OddsStatus /*tag*/) { return std::array{"exact", "partial", "impossible"}; }

struct Odds {
  OddsStatus status = OddsStatus::exact;
  /// The chance of a mine, row by row; NaN for a cell that is open or undecided.
  std::vector<double> probabilities;
  /// Proven, never rounded; row by row.
  std::vector<Cell> safe;
  std::vector<Cell> mined;
  /// If impossible: numbers that cannot all be met, perhaps together with the count of mines.
  std::vector<Cell> conflict;
};

/// Every layout that agrees with the numbers and the count of mines is equally likely. Flags are ignored.
Odds analyze(const Position& position, Budget budget = {});

}  // namespace sapper
