#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "sapper/analysis/verdict.hpp"
#include "sapper/game/playback.hpp"
#include "sapper/solver/hint.hpp"
#include "sapper/strategy/evaluation.hpp"

namespace sapper {

/// A guess or a blunder beside the best move that there was. For a chord, `played.cell` is its worst cell.
struct GradedGuess {
  WeighedMove played;
  WeighedMove best;
};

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
  /// Both are set by `grade_guesses`. The chance to win after the move.
  std::optional<double> chance;
  std::optional<GradedGuess> graded;
};

/// The covered cells that a move opens, in the game as it is just before.
std::vector<Cell> cells_opened_by(const ReviewedMove& move, const Game& game);

/// A wait between two clicks that changed the board.
struct Hesitation {
  /// Of the click that ended it.
  std::size_t event = 0;
  Cell cell;
  std::int64_t start_ms = 0;
  std::int64_t duration_ms = 0;
  /// The easiest proof during the wait. Empty under Cascade rules.
  std::optional<Hint> hint;
  /// Half a second or more. A shorter wait is only the hand on its way, and is not worth showing.
  bool noticeable = false;
};

struct Review {
  static constexpr std::size_t max_hesitations = 5;
  static constexpr int max_graded_cells = 2'500;
  static constexpr int max_graded_guesses = 300;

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
  Phase ending = Phase::ready;
  /// Both are set by `grade_guesses`. The sum of the guesses' costs, which is the player's doing.
  std::optional<double> given_away;
  /// What luck added to the chance to win, from the first move to the last.
  std::optional<double> fortune;

  int count(Verdict verdict) const;
  int count(GuessGrade grade) const;
};

/// `progress` is told the share of the moves that are judged.
Review review_game(const Replay& replay, const std::function<void(double)>& progress = {});

/// Adds the chances of winning to a game's review. `depth` is that of `evaluate`, for the few guesses that
/// may have cost most. It does nothing under Cascade rules or a cap on the numbers, beyond the limits in
/// `Review`, or if a verdict is unknown.
void grade_guesses(Review& review, const Replay& replay, int depth = 1,
                   const std::function<void(double)>& progress = {});

}  // namespace sapper
