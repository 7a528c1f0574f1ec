#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace sapper::counting {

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

/// The bits of a word's worth of bytes from `first` on. `compare(index)` is given the index of a first lane.
template <class Compare>
std::uint64_t word_of(int first, Compare compare) {
  std::uint64_t word = 0;
  for (int lane = 0; lane < word_bits; lane += lane_count) word |= bits_of(compare(first + lane)) << lane;
  return word;
}

}  // namespace sapper::counting
