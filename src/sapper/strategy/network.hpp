#pragma once

#include <algorithm>
#include <array>
#include <cstring>

namespace sapper::strategy {

using FloatLanes [[gnu::vector_size(32)]] = float;

/// A small perceptron with two hidden layers of rectifiers. Each sum is taken in a fixed order, so that every
/// platform gets the same bits.
template <int Inputs, int First, int Second>
struct Network {
  /// A row of weights for each input, and a last row of biases.
  template <int In, int Out>
  using Layer = std::array<std::array<float, Out>, In + 1>;
  using Input = std::array<float, Inputs>;
  static constexpr std::size_t lanes = 8;
  using Lanes = FloatLanes;

  template <std::size_t In, std::size_t Out>
  static std::array<float, Out> apply(const std::array<std::array<float, Out>, In + 1>& layer,
                                      const std::array<float, In>& input) {
    std::array<float, Out> sums = layer[In];
    if constexpr (Out == 1) {
      sums[0] += dot_product<In>(&layer, &input);
    } else {
      // As many sums at a time as stay in registers.
      constexpr std::size_t block = std::min<std::size_t>(Out, 32) / lanes;
      for (std::size_t first = 0; first < Out; first += block * lanes) {
        Lanes totals[block];
        std::memcpy(&totals, &sums[first], sizeof(totals));
        for (std::size_t in = 0; in < In; ++in) {
#pragma GCC unroll 4
          for (std::size_t i = 0; i < block; ++i) {
            Lanes weights;
            std::memcpy(&weights, &layer[in][first + i * lanes], sizeof(weights));
            totals[i] += weights * input[in];
          }
        }
        std::memcpy(&sums[first], &totals, sizeof(totals));
      }
    }
    return sums;
  }

  /// Of two runs of `Size` floats.
  template <std::size_t Size>
  static float dot_product(const void* one, const void* other) {
    static_assert(Size % lanes == 0);
    Lanes totals{};
    for (std::size_t at = 0; at < Size * sizeof(float); at += sizeof(Lanes)) {
      Lanes left;
      Lanes right;
      std::memcpy(&left, static_cast<const char*>(one) + at, sizeof(left));
      std::memcpy(&right, static_cast<const char*>(other) + at, sizeof(right));
      totals += left * right;
    }
    return ((totals[0] + totals[4]) + (totals[1] + totals[5])) +
           ((totals[2] + totals[6]) + (totals[3] + totals[7]));
  }

  template <std::size_t Size>
  static std::array<float, Size> rectified(std::array<float, Size> values) {
    for (float& value : values) value = value > 0 ? value : 0;
    return values;
  }

  float operator()(const Input& input) const {
    return apply(last, rectified(apply(second, rectified(apply(first, input)))))[0] + apply(direct, input)[0];
  }

  Layer<Inputs, First> first;
  Layer<First, Second> second;
  Layer<Second, 1> last;
  /// From the inputs straight to the output.
  Layer<Inputs, 1> direct;
};

}  // namespace sapper::strategy
