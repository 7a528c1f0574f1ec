#pragma once

#include <vector>

#include "sapper/solver/counter.hpp"

namespace sapper::strategy {

/// What opening a cell promises. These are estimates, which treat cells as independent.
struct Prospect {
  /// It can show only one number.
  bool dead = false;
  /// The chance that all its unknown neighbours are safe.
  float clearing = 0;
  /// The chance that its number proves some cell safe.
  float progress = 0;
  /// The variance of its number.
  float spread = 0;
};

/// The odds of a counted position as a grid, for quick local estimates.
class Outlook {
 public:
  /// `counter` is exact for `knowledge`, in which all that it proved is settled. Both must outlive the use.
  void survey(const counting::Knowledge& knowledge, const counting::Counter& counter);

  const counting::Knowledge& knowledge() const { return *knowledge_; }
  const counting::Counter& counter() const { return *counter_; }
  /// For each spot, the chance that it will never show a number: 1 for a mine or the margin, and 0 for an
  /// open or safe cell. It may be read up to three rows and `slack` spots beyond either end.
  const float* risks() const { return risks_.data() + padding_; }
  static constexpr int slack = 16;
  /// Of a cell that touches no number, and at most a half.
  float blind_risk() const { return blind_risk_; }

  /// Of a safe or unknown cell.
  Prospect prospect(counting::Spot spot) const;

 private:
  const counting::Knowledge* knowledge_ = nullptr;
  const counting::Counter* counter_ = nullptr;
  std::vector<float> risks_;
  int padding_ = 0;
  float blind_risk_ = 0;
};

}  // namespace sapper::strategy
