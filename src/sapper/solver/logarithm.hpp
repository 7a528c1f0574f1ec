#pragma once

#include <array>
#include <bit>
#include <cstdint>

// The library's logarithms differ in their last bits between platforms, and a guess must not. These use only
// the four operations, and are good to about nine digits.

namespace sapper::counting {

inline constexpr double ln_2 = 0.6931471805599453;

/// `x` is positive and normal.
constexpr double log_2(double x) {
  constexpr auto root_half = std::bit_cast<std::int64_t>(0.7071067811865476);
  const std::int64_t exponent = (std::bit_cast<std::int64_t>(x) - root_half) >> 52;
  const auto near_one = std::bit_cast<double>(std::bit_cast<std::int64_t>(x) - (exponent << 52));
  const double t = (near_one - 1) / (near_one + 1);
  const double s = t * t;
  const double series = 1 + s * (1. / 3 + s * (1. / 5 + s * (1. / 7 + s * (1. / 9 + s * (1. / 11)))));
  return static_cast<double>(exponent) + t * series * (2 / ln_2);
}

/// Saturates beyond 2 ^ ±1000.
constexpr double exp_2(double x) {
  x = x < -1000 ? -1000 : x > 1000 ? 1000 : x;
  const int biased = static_cast<int>(x + 1023.5);
  const double t = (x - (biased - 1023)) * ln_2;
  const double tail = 1. / 24 + t * (1. / 120 + t * (1. / 720 + t * (1. / 5040 + t * (1. / 40320))));
  return (1 + t * (1 + t * (1. / 2 + t * (1. / 6 + t * tail)))) *
         std::bit_cast<double>(std::int64_t{biased} << 52);
}

inline double log_2_factorial(int n) {
  static constexpr auto table = [] {
    std::array<double, 512> sums{};
    for (int i = 2; i < 512; ++i) sums[i] = sums[i - 1] + log_2(i);
    return sums;
  }();
  if (n < std::ssize(table)) return table[n];
  constexpr double log_2_root_tau = 1.3257480647361595;
  return (n + 0.5) * log_2(n) + (1 / (12. * n) - n) / ln_2 + log_2_root_tau;  // Stirling's series
}

inline double log_2_choose(int n, int k) {
  return log_2_factorial(n) - log_2_factorial(k) - log_2_factorial(n - k);
}

}  // namespace sapper::counting
