#pragma once

#include <optional>
#include <span>

#include "sapper/analysis/kept_parts.hpp"
#include "sapper/analysis/verdict.hpp"
#include "sapper/game/game.hpp"
#include "sapper/solver/counter.hpp"

namespace sapper {

/// What can be deduced within a window of a game, kept up to date as cells open. So a move costs little more
/// than the parts that it touches, however much has been solved or left undecided elsewhere.
class WindowSolver {
 public:
  WindowSolver(const Game& game, Rect window);
  WindowSolver(const WindowSolver&) = delete;

  Rect window() const { return window_; }
  /// Takes in the cells that have opened within `cells`, whose neighbours must be in the window too.
  void note_opened(Rect cells);
  /// Whether single numbers have already shown that the cells are safe.
  bool knows_safe(std::span<const Cell> cells) const;
  /// For opening these cells at once. The budget is cut down if it runs out.
  Judgement weigh(std::span<const Cell> cells, Budget& budget);
  /// Of all the counting so far.
  std::int64_t steps_taken() const { return steps_ + (kept_ ? kept_->steps_taken() : 0); }

 private:
  counting::Spot spot(Cell cell) const {
    return knowledge_.spot({cell.col - window_.left, cell.row - window_.top});
  }
  bool knows_a_mine(std::span<const Cell> cells) const;
  /// Empty if it takes a count of the whole window.
  std::optional<Judgement> weigh_by_kept_parts(std::span<const Cell> cells, Budget budget);
  Judgement weigh_by_whole_count(std::span<const Cell> cells, Budget& budget);
  /// Starts, updates or gives up `kept_`.
  void keep_parts(Budget budget);
  bool count(const counting::Knowledge& knowledge, Budget& budget);
  bool has_safe_cell();
  double lowest_risk() const;
  std::optional<double> joint_safety(std::span<const Cell> cells, Budget& budget);

  const Game& game_;
  Rect window_;
  counting::Knowledge knowledge_;
  counting::Counter counter_;
  std::optional<KeptParts> kept_;
  /// The budget ran out, and no count has been exact since.
  bool too_hard_ = false;
  std::int64_t steps_ = 0;
};

}  // namespace sapper
