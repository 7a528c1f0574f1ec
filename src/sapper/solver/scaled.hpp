#pragma once

#include <utility>

#include "sapper/solver/logarithm.hpp"

namespace sapper::counting {

/// A number that is never negative, with a double's precision and a range that no board exhausts. Sums and
/// products of positive numbers stay positive, so zero always means "no layout".
class Scaled {
 public:
  constexpr Scaled() = default;
  /// `value` is finite.
  constexpr Scaled(double value) : Scaled(value, 0) {
    while (value_ >= 0x1p128 || (value_ < 0x1p-128 && value_ > 0)) *this = {value_, scale_};
  }

  friend constexpr Scaled operator*(Scaled a, Scaled b) { return {a.value_ * b.value_, a.scale_ + b.scale_}; }
  friend constexpr Scaled operator/(Scaled a, Scaled b) { return {a.value_ / b.value_, a.scale_ - b.scale_}; }
  friend constexpr Scaled operator+(Scaled a, Scaled b) {
    if (a.scale_ < b.scale_) std::swap(a, b);
    const int gap = a.scale_ - b.scale_;
    if (gap > 1) return a;
    return {a.value_ + (gap == 0 ? b.value_ : b.value_ * (1 / step)), a.scale_};
  }
  constexpr Scaled& operator+=(Scaled other) { return *this = *this + other; }
  constexpr bool operator==(const Scaled&) const = default;

  /// Zero or infinity beyond a double's range.
  explicit constexpr operator double() const {
    constexpr int beyond_range = 6;
    double result = value_;
    for (int i = 0; i < scale_ && i < beyond_range; ++i) result *= step;
    for (int i = 0; i > scale_ && i > -beyond_range; --i) result *= 1 / step;
    return result;
  }

  /// The binary logarithm of a positive number.
  constexpr double bits() const { return log_2(value_) + 256. * scale_; }

 private:
  static constexpr double step = 0x1p256;
  static constexpr int scale_of_zero = -(1 << 29);

  constexpr Scaled(double value, int scale) : value_(value), scale_(scale) {
    if (value_ >= 0x1p128) {
      value_ *= 1 / step;
      ++scale_;
    } else if (value_ < 0x1p-128) {
      value_ *= step;
      scale_ = value_ == 0 ? scale_of_zero : scale_ - 1;
    }
  }

  /// The number is `value_` x `step` ^ `scale_`.
  double value_ = 0;
  int scale_ = scale_of_zero;
};

}  // namespace sapper::counting
