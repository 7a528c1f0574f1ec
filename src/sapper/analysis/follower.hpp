#pragma once

#include <span>

#include "sapper/analysis/judge.hpp"
#include "sapper/solver/counter.hpp"

namespace sapper {

/// What can be deduced within a window of a game, kept up to date as cells open. So a move costs as much as
/// the frontier is long, however much has been solved behind it.
class Follower {
 public:
  Follower(const Game& game, Rect window);

  Rect window() const { return window_; }
  /// Takes in the cells that have opened within `cells`, whose neighbours must be in the window too.
  void note_opened(Rect cells);
  /// Whether single numbers have already shown that the cells are safe.
  bool knows_safe(std::span<const Cell> cells) const;
  /// For opening these cells at once. The budget is cut down if it runs out.
  Judgement weigh(std::span<const Cell> cells, Budget& budget);

 private:
  counting::Spot spot(Cell cell) const {
    return knowledge_.spot({cell.col - window_.left, cell.row - window_.top});
  }
  bool count(const counting::Knowledge& knowledge, Budget& budget);
  bool has_safe_cell();
  double lowest_risk() const;
  std::optional<double> joint_safety(std::span<const Cell> cells, Budget& budget);

  const Game& game_;
  Rect window_;
  counting::Knowledge knowledge_;
  counting::Counter counter_;
};

}  // namespace sapper
