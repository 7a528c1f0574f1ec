#pragma once

#include <span>
#include <vector>

#include "sapper/game/game.hpp"
#include "sapper/solver/odds_sheet.hpp"

namespace sapper::python {

/// The odds of one game as it goes on, exactly as `analyze` gives them. Most moves open one cell or none, so
/// this keeps the last answer and what was deduced for it.
class RunningOdds {
 public:
  /// Memory that games may use in turn.
  struct Scratch {
    counting::Counter counter;
    OddsSheet sheet;
  };

  /// For each cell, and 0 where it is open. Any moves may have been made since the last call; `latest` is the
  /// cell of the last one.
  std::span<const float> of(const Game& game, Cell latest, Scratch& scratch);
  /// Must be called when another game begins.
  void forget() { opened_ = nothing_known; }

 private:
  static constexpr int nothing_known = -2;

  void catch_up(const Game& game, Cell latest);

  /// The count of open cells for which the rest holds.
  int opened_ = nothing_known;
  /// Only what single numbers and pairs force, which does not depend on the order of the moves. With more,
  /// the count would add in another order than that of `analyze`, and round differently.
  counting::Knowledge knowledge_;
  std::vector<float> chances_;
};

}  // namespace sapper::python
