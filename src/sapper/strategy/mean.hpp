#pragma once

#include <algorithm>
#include <cmath>

namespace sapper::strategy {

struct Mean {
  double sum = 0;
  double squares = 0;
  double count = 0;

  void add(double value) {
    sum += value;
    squares += value * value;
    ++count;
  }
  double value() const { return sum / count; }
  /// Of one sample.
  double variance() const { return std::max(0., squares / count - value() * value()); }
  /// Half the width of the 95 % interval.
  double interval() const { return 1.96 * std::sqrt(variance() / count); }
};

}  // namespace sapper::strategy
