#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "sapper/solver/odds.hpp"
#include "sapper/solver/weights.hpp"

namespace sapper::counting {

/// Counts the layouts of a position. Keep one and use it again: it then allocates nothing.
class Counter {
 public:
  /// `knowledge` must have been propagated, without a broken clue.
  OddsStatus count(const Knowledge& knowledge, Budget budget = {});
  /// Sweeps only the parts that these clues are in, and leaves the weighing to the caller. As after a partial
  /// count, a risk is known only where the part's own numbers prove it. False if a part cannot be met, or if
  /// the budget would not cover weighing the parts as `Scaled`.
  bool sweep_near(const Knowledge& knowledge, std::span<const Spot> clues, Budget budget);

  /// The chance that an unknown cell is a mine: exactly 0 or 1 only if that is proven, and NaN if the count
  /// was partial and left it undecided.
  double risk(Spot spot) const {
    const int group = frontier_.group_of(spot);
    return group == Frontier::none ? interior_risk_ : risks_[group];
  }
  double interior_risk() const { return interior_risk_; }
  Interior interior() const { return interior_; }
  /// Settles the cells that the count proved, and tells whether there were any.
  bool settle_proven(Knowledge& knowledge) const;

  /// After an exact count: the binary logarithm of the number of layouts.
  double entropy() const;
  /// After an impossible count: a clue of the part at fault, unless the count of mines is to blame.
  std::optional<Spot> impossible_near() const { return impossible_near_; }
  std::int64_t steps_taken() const { return steps_; }

  const Frontier& frontier() const { return frontier_; }
  const SweepGraph& graph() const { return graph_; }
  const Sweep& sweep(int part) const { return *sweeps_[part]; }
  /// The mines that a part may hold.
  Range mines_in(int part) const { return graph_.rest(sweep(part).first_node); }

 private:
  bool sweep_parts(const Knowledge& knowledge, Budget budget);
  bool parts_can_be_met();
  /// Takes the steps for weighing, if the budget has them. The parts' mines can take `spread` values.
  bool pay_for_weighing(std::int64_t spread, bool as_doubles, Budget budget);
  template <class Number>
  OddsStatus weigh(Weights<Number>& weights);
  void prove_without_weights(const Sweep& sweep);

  Frontier frontier_;
  SweepGraph graph_;
  std::vector<std::optional<Sweep>> sweeps_;
  Weights<double> weights_;
  std::vector<Range> joined_;
  std::vector<double> risks_;
  Interior interior_;
  double interior_risk_ = 0;
  /// The layouts, relative to the ways to lay `fewest_inside_` mines in the interior.
  Scaled relative_layouts_;
  int fewest_inside_ = 0;
  std::optional<Spot> impossible_near_;
  std::int64_t steps_ = 0;
};

}  // namespace sapper::counting
