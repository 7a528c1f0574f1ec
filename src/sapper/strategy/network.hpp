#pragma once

#include <algorithm>
#include <array>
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

template <std::size_t In, std::size_t Out>
std::array<float, Out> through(const Layer<In, Out>& layer, const std::array<float, In>& input) {
  std::array<float, Out> sums = layer[In];
  if constexpr (Out == 1) {
    sums[0] += dot_product<In>(&layer, &input);
  } else {
    // As many sums at a time as stay in registers.
    constexpr std::size_t block = std::min<std::size_t>(Out, 32) / float_lanes;
    for (std::size_t first = 0; first < Out; first += block * float_lanes) {
      FloatLanes totals[block];
      std::memcpy(&totals, &sums[first], sizeof(totals));
      for (std::size_t in = 0; in < In; ++in) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < block; ++i) {
          FloatLanes weights;
          std::memcpy(&weights, &layer[in][first + i * float_lanes], sizeof(weights));
          totals[i] += weights * input[in];
        }
      }
      std::memcpy(&sums[first], &totals, sizeof(totals));
    }
  }
  return sums;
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
