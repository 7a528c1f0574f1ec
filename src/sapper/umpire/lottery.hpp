#pragma once

#include "sapper/board/random.hpp"
#include "sapper/solver/scaled.hpp"

namespace sapper::umpire {

/// Picks one of some entries, each with a chance in proportion to its weight, without keeping a list.
template <class Entry>
class Lottery {
 public:
  explicit Lottery(Random& random) : random_(random) {}

  void enter(Entry entry, counting::Scaled weight) {
    if (weight == counting::Scaled{}) return;
    total_ += weight;
    const double below_one = static_cast<double>(random_.bits() >> 11) * 0x1p-53;
    if (below_one < static_cast<double>(weight / total_)) winner_ = entry;
  }
  /// Some entry has had a weight above zero.
  Entry winner() const { return winner_; }

 private:
  Random& random_;
  counting::Scaled total_;
  Entry winner_{};
};

}  // namespace sapper::umpire
