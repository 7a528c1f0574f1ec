#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "sapper/board/error.hpp"

namespace sapper {

/// xoshiro256++ (Blackman and Vigna), seeded through SplitMix64. The standard distributions differ between
/// libraries, and a seed's board must not: never change what this class returns.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) {
    for (std::uint64_t& word : state_) {
      seed += 0x9e3779b97f4a7c15;
      word = (seed ^ (seed >> 30)) * 0xbf58476d1ce4e5b9;
      word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
      word ^= word >> 31;
    }
  }

  constexpr std::uint64_t bits() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// Exactly uniform in [0, bound), by multiplying and rejecting the uneven remainder. `bound` > 0.
  constexpr int below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    while (true) {
      const std::uint64_t product = (bits() >> 32) * range;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= range || low >= (0U - range) % range) return static_cast<int>(product >> 32);
    }
  }

 private:
  std::array<std::uint64_t, 4> state_{};
};

/// Reads a seed written in decimal.
Result<std::uint64_t> parse_seed(std::string_view text);

}  // namespace sapper
