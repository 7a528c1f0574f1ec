#pragma once

#include <cmath>
#include <vector>

namespace sapper {

/// A complex number. The library's own, like its sines, may differ in the last bits between platforms.
struct Phasor {
  double re = 0;
  double im = 0;

  friend constexpr Phasor operator+(Phasor a, Phasor b) { return {a.re + b.re, a.im + b.im}; }
  friend constexpr Phasor operator*(Phasor a, double b) { return {a.re * b, a.im * b}; }
  friend constexpr Phasor operator*(Phasor a, Phasor b) {
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
  }
};

constexpr Phasor power(Phasor base, int exponent) {
  Phasor result{1};
  for (; exponent > 0; exponent /= 2, base = base * base) {
    if (exponent % 2 == 1) result = result * base;
  }
  return result;
}

/// Evenly spaced round the unit circle, from 1 on. `count` is a power of two, and at least 4.
inline std::vector<Phasor> roots_of_unity(int count) {
  std::vector<Phasor> roots(count);
  roots[0] = {1};
  roots[count / 2] = {-1};
  Phasor turn{0, 1};
  for (int step = count / 4; step > 0; step /= 2) {
    for (int at = 0; at < count; at += 2 * step) roots[at + step] = roots[at] * turn;
    const double half_cosine = std::sqrt((1 + turn.re) / 2);
    turn = {half_cosine, turn.im / (2 * half_cosine)};
  }
  return roots;
}

}  // namespace sapper
