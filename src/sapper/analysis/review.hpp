#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "sapper/analysis/verdict.hpp"
#include "sapper/solver/hint.hpp"
#include "sapper/game/playback.hpp"

namespace sapper {

/// A left click or a chord that opened something. Times are on the game clock.
struct ReviewedMove {
  /// Playing this many events shows the board just before the move.
  std::size_t event = 0;
  std::int64_t time_ms = 0;
  Cell cell;
  ClickKind kind = ClickKind::left;
  /// After the move.
  int solved_bbbv = 0;
  Judgement judgement;
  /// What the guess rule made of it.
  Fate fate = Fate::unruled;
};

/// A wait between two clicks that changed the board.
struct Hesitation {
  /// Of the click that ended it.
  std::size_t event = 0;
  Cell cell;
  std::int64_t start_ms = 0;
  std::int64_t duration_ms = 0;
  /// The easiest proof during the wait. Empty under Cascade rules.
  std::optional<Hint> hint;
};

struct Review {
  static constexpr std::size_t max_hesitations = 5;

  std::vector<ReviewedMove> moves;
  /// The product of the guesses' chances of being safe, but for those that a guess rule decided. Empty if a
  /// verdict is unknown.
  std::optional<double> luck;
  /// The clicks that were not effective.
  ClickCounts wasted;
  /// Longest first.
  std::vector<Hesitation> hesitations;
  /// False under Cascade rules, where the standard odds do not hold and the solver is not asked.
  bool judged = true;

  int count(Verdict verdict) const;
};

/// `progress` is told the share of the moves that are judged.
Review review_game(const Replay& replay, const std::function<void(double)>& progress = {});

}  // namespace sapper
