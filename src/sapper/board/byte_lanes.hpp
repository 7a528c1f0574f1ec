#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace sapper {

/// Sixteen bytes that arithmetic treats at once. A comparison gives -1 where it holds, and 0 elsewhere.
using Lanes = std::int8_t __attribute__((vector_size(16)));
/// For sums that may pass 127.
using UnsignedLanes = std::uint8_t __attribute__((vector_size(16)));
inline constexpr int lane_count = sizeof(Lanes);
inline constexpr int word_bits = 64;

inline Lanes lanes_at(const void* bytes) {
  Lanes lanes;
  std::memcpy(&lanes, bytes, sizeof(lanes));
  return lanes;
}

template <class AnyLanes>
void store(AnyLanes lanes, void* bytes) {
  std::memcpy(bytes, &lanes, sizeof(lanes));
}

/// A bit for each lane of a comparison.
inline std::uint64_t bits_of(Lanes holds) {
#ifdef __SSE2__
  using Chars = char __attribute__((vector_size(16)));
  return static_cast<unsigned>(__builtin_ia32_pmovmskb128(std::bit_cast<Chars>(holds)));
#elif defined(__wasm_simd128__)
  return __builtin_wasm_bitmask_i8x16(holds);
#else
  static_assert(std::endian::native == std::endian::little);
  // The product adds up the bytes in the top one.
  const auto gather = [](std::uint64_t half) {
    return (half & 0x8040201008040201) * 0x0101010101010101 >> 56;
  };
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(holds);
  return gather(halves[0]) | gather(halves[1]) << 8;
#endif
}

/// The other way: -1 in each lane whose bit is set.
inline Lanes lanes_of(std::uint64_t bits) {
  using Pairs = std::uint16_t __attribute__((vector_size(16)));
  using Quads = std::uint32_t __attribute__((vector_size(16)));
  // Doubling three times gives each lane the byte that holds its bit. SSE2 cannot do that in one shuffle.
  const auto once = std::bit_cast<Lanes>(Quads{static_cast<std::uint32_t>(bits)});
  const auto twice = std::bit_cast<Pairs>(
      __builtin_shufflevector(once, once, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7));
  const auto four_times = std::bit_cast<Quads>(__builtin_shufflevector(twice, twice, 0, 0, 1, 1, 2, 2, 3, 3));
  const auto bytes = std::bit_cast<Lanes>(__builtin_shufflevector(four_times, four_times, 0, 0, 1, 1));
  constexpr Lanes own_bit{1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
  return (bytes & own_bit) == own_bit;
}

/// Stores only the lanes in which a comparison holds. All sixteen bytes must exist.
inline void store_where(Lanes holds, Lanes lanes, void* bytes) {
  store((lanes & holds) | (lanes_at(bytes) & ~holds), bytes);
}

/// The bits of a word's worth of bytes from `first` on. `compare(index)` is given the index of a first lane.
template <class Compare>
std::uint64_t word_of(int first, Compare compare) {
  std::uint64_t word = 0;
  for (int lane = 0; lane < word_bits; lane += lane_count) word |= bits_of(compare(first + lane)) << lane;
  return word;
}

}  // namespace sapper
