#pragma once

#include <algorithm>
#include <array>

namespace sapper::strategy {

/// A small perceptron with two hidden layers of rectifiers. Each sum is taken in a fixed order, so that every
/// platform gets the same bits.
template <int Inputs, int First, int Second>
struct Network {
  /// A row of weights for each input, and a last row of biases.
  template <int In, int Out>
  using Layer = std::array<std::array<float, Out>, In + 1>;
  using Input = std::array<float, Inputs>;

  template <std::size_t In, std::size_t Out>
  static std::array<float, Out> apply(const std::array<std::array<float, Out>, In + 1>& layer,
                                      const std::array<float, In>& input) {
    std::array<float, Out> sums = layer[In];
    for (std::size_t in = 0; in < In; ++in) {
#pragma GCC unroll 64
      for (std::size_t out = 0; out < Out; ++out) sums[out] += layer[in][out] * input[in];
    }
    return sums;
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
