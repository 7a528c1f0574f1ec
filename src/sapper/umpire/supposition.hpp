#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "sapper/solver/counter.hpp"

namespace sapper::umpire {

/// The solver's steps that one move may take, shared by all the counts that it needs.
class Allowance {
 public:
  explicit Allowance(std::int64_t steps) : left_(steps) {}

  /// Half of what is left, so that a first count leaves room for the ones that depend on it.
  Budget next_budget() const { return {.steps = left_ / 2, .bytes = std::size_t{64} << 20}; }
  void spend(std::int64_t steps) { left_ = std::max<std::int64_t>(0, left_ - steps); }

 private:
  std::int64_t left_;
};

/// A position in which some covered cells are taken to be safe or mines, and its count.
class Supposition {
 public:
  explicit Supposition(counting::Knowledge knowledge) : knowledge_(std::move(knowledge)) {}

  /// `fact` is `safe` or `mine`.
  Supposition& suppose(counting::Spot spot, counting::Fact fact);
  /// Settles what single numbers force. False if no layout is left.
  bool propagate() { return !contradicted_ && knowledge_.propagate(); }
  OddsStatus count(Allowance& allowance);
  /// After a count that found a layout: records what it proved. The count no longer fits `knowledge` then.
  void settle_proven() { counter_.settle_proven(knowledge_); }

  const counting::Knowledge& knowledge() const { return knowledge_; }
  const counting::Counter& counter() const { return counter_; }
  /// After an exact count: the chance that a covered cell is a mine.
  double risk(counting::Spot spot) const;

 private:
  counting::Knowledge knowledge_;
  counting::Counter counter_;
  bool contradicted_ = false;
};

}  // namespace sapper::umpire
