#pragma once

#include <optional>
#include <span>

#include "sapper/analysis/window_solver.hpp"
#include "sapper/solver/hint.hpp"

namespace sapper {

/// Judges the moves of one game, in order, each by the numbers that were open before it. Its cost follows the
/// part of the board that is in play.
class Judge {
 public:
  /// With more cells in play than this, only a move's surroundings are looked at.
  static constexpr int max_cells = 1'000'000;

  /// The game must outlive the judge.
  explicit Judge(const Game& game) : game_(game) {}

  /// To be told after each move: a rectangle that holds the cells it opened.
  void note_opened(Rect cells);
  /// For the next move, which opens these covered cells at once.
  Judgement judge(std::span<const Cell> cells);
  /// The easiest proof now.
  Hint hint(Cell near) const;

 private:
  Rect around(Rect cells, int margin) const {
    return cells.grown(margin).clipped(game_.board().size.bounds());
  }
  Rect in_play(Rect cells) const;
  /// As if there were no cap on the numbers, and with every guess beside a safe cell called needless.
  Judgement weigh(std::span<const Cell> cells);
  bool risks_only_fifty_fifties(std::span<const Cell> cells) const;
  bool odds_hold_under_cap() const;

  const Game& game_;
  Rect opened_;
  /// Of the part in play; made when it is wanted.
  std::optional<WindowSolver> solver_;
  Budget budget_{.steps = 200'000'000, .bytes = std::size_t{256} << 20};
};

}  // namespace sapper
