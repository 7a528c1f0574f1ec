#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace sapper::strategy {

// Every sum here is taken in a fixed order, so that all platforms get the same bits.

using FloatLanes [[gnu::vector_size(32)]] = float;
inline constexpr std::size_t float_lanes = sizeof(FloatLanes) / sizeof(float);

template <std::size_t Size>
using Row = std::array<float, Size>;

/// A row of weights for each input, and a last row of biases.
template <std::size_t In, std::size_t Out>
using Layer = std::array<std::array<float, Out>, In + 1>;

/// Of two runs of `Size` floats.
template <std::size_t Size>
float dot_product(const void* one, const void* other) {
  static_assert(Size % float_lanes == 0);
  FloatLanes totals{};
  for (std::size_t at = 0; at < Size * sizeof(float); at += sizeof(FloatLanes)) {
    FloatLanes left;
    FloatLanes right;
    std::memcpy(&left, static_cast<const char*>(one) + at, sizeof(left));
    std::memcpy(&right, static_cast<const char*>(other) + at, sizeof(right));
    totals += left * right;
  }
  return ((totals[0] + totals[4]) + (totals[1] + totals[5])) +
         ((totals[2] + totals[6]) + (totals[3] + totals[7]));
}

/// A bit for each value that is not zero, 64 to a word.
template <std::size_t Size>
auto nonzero_places(const Row<Size>& values) {
  // Half a word at a time, since the compiler can then take as many bits as floats at once.
  constexpr std::size_t half = 32;
  static constexpr auto bits = [] {
    std::array<std::uint32_t, half> table;
    for (std::size_t i = 0; i < half; ++i) table[i] = std::uint32_t{1} << i;
    return table;
  }();
  std::array<std::uint64_t, (Size + 63) / 64> words{};
#pragma GCC unroll 4
  for (std::size_t first = 0; first < Size; first += half) {
    std::uint32_t found = 0;
    for (std::size_t i = 0; i < std::min(half, Size - first); ++i)
      found |= bits[i] & (0 - static_cast<std::uint32_t>(values[first + i] != 0));
    words[first / 64] |= std::uint64_t{found} << first % 64;
  }
  return words;
}

/// `for_each_input(visit)` visits the places of the inputs in order, and may leave out zeros.
template <std::size_t In, std::size_t Out>
Row<Out> weighted_sums(const Layer<In, Out>& layer, const Row<In>& input, auto for_each_input) {
  // As many sums at a time as stay in registers.
  constexpr std::size_t block = std::min<std::size_t>(Out, 32) / float_lanes;
  Row<Out> sums;
  for (std::size_t first = 0; first < Out; first += block * float_lanes) {
    FloatLanes totals[block];
    const auto for_each_total = [&](auto visit) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < block; ++i) visit(totals[i], first + i * float_lanes);
    };
    for_each_total([&](FloatLanes& total, std::size_t out) {
      FloatLanes biases;
      std::memcpy(&biases, &layer[In][out], sizeof(biases));
      total = biases;
    });
    for_each_input([&](std::size_t in) {
      for_each_total([&](FloatLanes& total, std::size_t out) {
        FloatLanes weights;
        std::memcpy(&weights, &layer[in][out], sizeof(weights));
        total += weights * input[in];
      });
    });
    for_each_total([&](const FloatLanes& total, std::size_t out) {
      const FloatLanes sum = total;
      std::memcpy(&sums[out], &sum, sizeof(sum));
    });
  }
  return sums;
}

/// Passes over the inputs that are zero, as half of a cell's features and most outputs of rectifiers are.
template <std::size_t In, std::size_t Out>
Row<Out> through(const Layer<In, Out>& layer, const Row<In>& input, const auto& nonzero) {
  return weighted_sums<In, Out>(layer, input, [&](auto visit) {
    for (std::size_t word = 0; word < nonzero.size(); ++word) {
      for (std::uint64_t left = nonzero[word]; left != 0; left &= left - 1)
        visit(64 * word + static_cast<unsigned>(std::countr_zero(left)));
    }
  });
}

template <std::size_t In, std::size_t Out>
Row<Out> through(const Layer<In, Out>& layer, const Row<In>& input) {
  constexpr std::size_t fewest_worth_sifting = 32;
  if constexpr (Out == 1) {
    return {layer[In][0] + dot_product<In>(&layer, &input)};
  } else if constexpr (In >= fewest_worth_sifting) {
    return through(layer, input, nonzero_places(input));
  } else {
    return weighted_sums<In, Out>(layer, input, [](auto visit) {
      for (std::size_t in = 0; in < In; ++in) visit(in);
    });
  }
}

template <std::size_t Size>
std::array<float, Size> rectified(std::array<float, Size> values) {
  for (float& value : values) value = value > 0 ? value : 0;
  return values;
}

/// A small perceptron with two hidden layers of rectifiers.
template <std::size_t Inputs, std::size_t First, std::size_t Second>
struct Network {
  using Input = std::array<float, Inputs>;

  float operator()(const Input& input) const {
    return through(last, rectified(through(second, rectified(through(first, input)))))[0] +
           through(direct, input)[0];
  }

  Layer<Inputs, First> first;
  Layer<First, Second> second;
  Layer<Second, 1> last;
  /// From the inputs straight to the output.
  Layer<Inputs, 1> direct;
};

}  // namespace sapper::strategy
