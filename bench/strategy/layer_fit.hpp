#pragma once

#include <cmath>
#include <vector>

#include "sapper/board/random.hpp"
#include "sapper/strategy/rows.hpp"

namespace sapper::bench {

using strategy::add_product;
using strategy::Row;

/// Fits one layer with Adam, as if its inputs had been whitened. Features and rectifiers are all positive and
/// much alike, which slows plain Adam.
template <std::size_t In, std::size_t Out>
class LayerFit {
 public:
  using Layer = strategy::Layer<In, Out>;

  /// Gives the layer random weights, whose sum over the inputs has a size of about `scale`.
  LayerFit(Layer& layer, float scale, Random& random) : layer_(layer) {
    const float spread = scale / std::sqrt(static_cast<float>(In));
    for (std::size_t in = 0; in < In; ++in) {
      for (float& weight : layer_[in]) weight = spread * static_cast<float>(random.below(2001) - 1000) / 1000;
    }
    transpose();
  }

  /// Notes the slopes of the loss at the layer's outputs, for these inputs.
  void note(std::span<const Row<In>> inputs, std::span<const Row<Out>> errors) {
    inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
    errors_.insert(errors_.end(), errors.begin(), errors.end());
    if (inputs_.size() >= rows_in_cache) add_up_notes();
  }

  /// Notes the errors, and adds what they make of the inputs' errors to `before`.
  void pass_back(std::span<const Row<In>> inputs, std::span<const Row<Out>> errors,
                 std::span<Row<(In + 15) / 16 * 16>> before) {
    note(inputs, errors);
    add_product<padded>(before, transposed_,
                        [&](std::size_t row, std::size_t out) { return errors[row][out]; });
  }

  void step(float rate) {
    add_up_notes();
    if (steps_++ % steps_between_whitenings == 0) find_whitening();
    Layer whitened{};
    add_product<Out>(whitened, std::exchange(gradient_, {}),
                     [&](std::size_t row, std::size_t k) { return whitening_[row][k]; });
    const auto warmed = static_cast<float>(std::sqrt(1 - std::pow(0.998, steps_)));
    for (std::size_t in = 0; in <= In; ++in) {
      for (std::size_t out = 0; out < Out; ++out) {
        // The small constants keep unused weights away from denormal numbers, which are slow.
        const float slope = whitened[in][out];
        momentum_[in][out] += 0.1F * (slope + 1e-15F - momentum_[in][out]);
        energy_[in][out] += 0.002F * (slope * slope + 1e-12F - energy_[in][out]);
        whitened[in][out] = -rate * warmed * momentum_[in][out] / std::sqrt(energy_[in][out]);
      }
    }
    add_product<Out>(layer_, whitened, [&](std::size_t row, std::size_t k) { return whitening_[k][row]; });
    transpose();
  }

 private:
  static constexpr std::size_t padded = (In + 15) / 16 * 16;
  static constexpr std::size_t rows_in_cache = 48;
  static constexpr int steps_between_whitenings = 100;
  template <class Number>
  using Square = std::array<std::array<Number, In + 1>, In + 1>;

  void transpose() {
    for (std::size_t in = 0; in < In; ++in) {
      for (std::size_t out = 0; out < Out; ++out) transposed_[out][in] = layer_[in][out];
    }
  }

  void add_up_notes() {
    add_product<Out>({gradient_.data(), In}, errors_,
                     [rows = inputs_.data()](std::size_t in, std::size_t row) { return rows[row][in]; });
    add_product<Out>({&gradient_[In], 1}, errors_,
                     [](std::size_t /*in*/, std::size_t /*row*/) { return 1.F; });
    if (steps_ % steps_between_whitenings == 0) {
      for (const Row<In>& input : inputs_) add_to_moments(input);
    }
    inputs_.clear();
    errors_.clear();
  }

  void add_to_moments(const Row<In>& input) {
    Row<In + 1> with_bias;
    *std::ranges::copy(input, with_bias.begin()).out = 1;
    for (std::size_t row = 0; row <= In; ++row) {
      for (std::size_t col = 0; col <= In; ++col) moments_[row][col] += with_bias[row] * with_bias[col];
    }
  }

  /// Inverts the Cholesky factor of the inputs' second moments.
  void find_whitening() {
    constexpr double damping = 0.003;
    const double count = moments_[In][In];
    Square<double> factor{};
    for (std::size_t row = 0; row <= In; ++row) {
      for (std::size_t col = 0; col <= row; ++col) {
        double rest = moments_[row][col] / count + (row == col ? damping : 0);
        for (std::size_t k = 0; k < col; ++k) rest -= factor[row][k] * factor[col][k];
        factor[row][col] = row == col ? std::sqrt(std::max(rest, damping)) : rest / factor[col][col];
      }
      for (std::size_t col = 0; col <= row; ++col) {
        double rest = row == col ? 1 : 0;
        for (std::size_t k = col; k < row; ++k) rest -= factor[row][k] * whitening_[k][col];
        whitening_[row][col] = static_cast<float>(rest / factor[row][row]);
      }
    }
    for (auto& row : moments_) {
      for (float& moment : row) moment = 0.9F * moment + 1e-12F;
    }
  }

  Layer& layer_;
  std::array<Row<padded>, Out> transposed_{};
  std::vector<Row<In>> inputs_;
  std::vector<Row<Out>> errors_;
  Layer gradient_{};
  Layer momentum_{};
  Layer energy_{};
  Square<float> moments_{};
  Square<float> whitening_{};
  int steps_ = 0;
};

}  // namespace sapper::bench
