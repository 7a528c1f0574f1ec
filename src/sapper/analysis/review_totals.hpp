#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "sapper/analysis/review.hpp"

namespace sapper {

/// What the reviews of many games add up to.
struct ReviewTotals {
  using ByVerdict = std::array<std::int64_t, names_of(Verdict{}).size()>;
  using ByGrade = std::array<std::int64_t, names_of(GuessGrade{}).size()>;

  void add(const Review& review);
  /// Of a graded game, on average.
  std::optional<double> given_away_a_game() const;

  std::int64_t games = 0;
  std::int64_t wins = 0;
  /// Of all the moves, and of the fatal ones.
  ByVerdict verdicts{};
  ByVerdict lost_to{};
  /// The games whose guesses were graded. The rest is of those.
  std::int64_t graded_games = 0;
  ByGrade grades{};
  double given_away = 0;
  double fortune = 0;
};

}  // namespace sapper
