#pragma once

#include <bit>
#include <cmath>
#include <vector>

#include "sapper/board/random.hpp"
#include "sapper/solver/logarithm.hpp"

namespace sapper::bench {

/// Fits a `strategy::Network` with Adam, so that `scale` x 2 ^ output is the mean of the targets.
template <class Network>
class Trainer {
 public:
  struct Sample {
    typename Network::Input inputs;
    float scale;
    float target;
  };

  Trainer(std::size_t capacity, Random& random) : capacity_(capacity), random_(random) {
    const auto scatter = [&](auto& layer, float spread) {
      for (std::size_t in = 0; in + 1 < layer.size(); ++in) {
        for (float& weight : layer[in])
          weight = spread * static_cast<float>(random_.below(2001) - 1000) / 1000;
      }
    };
    scatter(network_.first, 2 / std::sqrt(static_cast<float>(network_.first.size())));
    scatter(network_.second, 2 / std::sqrt(static_cast<float>(network_.second.size())));
    scatter(network_.last, 0.02F);
    average_ = flat(network_);
  }

  /// Once the store is full, a new sample replaces the oldest.
  void add(const Sample& sample) {
    if (samples_.size() < capacity_) {
      samples_.push_back(sample);
    } else {
      samples_[added_ % capacity_] = sample;
    }
    ++added_;
  }

  /// Returns the root mean square error on the samples drawn.
  double train(int batches, float rate) {
    constexpr int batch_size = 256;
    double squares = 0;
    for (int batch = 0; batch < batches; ++batch) {
      Network gradient{};
      for (int i = 0; i < batch_size; ++i) {
        const float error =
            add_gradient(samples_[random_.below(static_cast<int>(samples_.size()))], gradient);
        squares += error * error;
      }
      step(flat(gradient), rate);
    }
    return std::sqrt(squares / batches / batch_size);
  }

  /// The weights averaged over recent steps, which takes out most of the noise of single batches.
  Network network() const { return std::bit_cast<Network>(average_); }

 private:
  using Flat = std::array<float, sizeof(Network) / sizeof(float)>;
  static Flat flat(const Network& network) { return std::bit_cast<Flat>(network); }

  template <class Layer, class In, class Out>
  static void add_outer(Layer& gradient, const In& inputs, const Out errors) {
    for (std::size_t in = 0; in <= inputs.size(); ++in) {
      const float input = in < inputs.size() ? inputs[in] : 1;
      for (std::size_t out = 0; out < errors.size(); ++out) gradient[in][out] += input * errors[out];
    }
  }

  template <class Layer, class In, class Out>
  static In errors_before(const Layer& layer, const In& rectified, const Out& errors) {
    In before{};
    for (std::size_t in = 0; in < before.size(); ++in) {
      if constexpr (std::tuple_size_v<Out> == 1) {
        before[in] = layer[in][0] * errors[0];
      } else {
        before[in] = Network::template dot_product<std::tuple_size_v<Out>>(&layer[in], &errors);
      }
      before[in] *= static_cast<float>(rectified[in] > 0);
    }
    return before;
  }

  float add_gradient(const Sample& sample, Network& gradient) const {
    const auto first = Network::rectified(Network::apply(network_.first, sample.inputs));
    const auto second = Network::rectified(Network::apply(network_.second, first));
    const float output =
        Network::apply(network_.last, second)[0] + Network::apply(network_.direct, sample.inputs)[0];
    const std::array error{sample.scale * static_cast<float>(counting::exp_2(output)) - sample.target};
    const auto second_errors = errors_before(network_.last, second, error);
    add_outer(gradient.direct, sample.inputs, error);
    add_outer(gradient.last, second, error);
    add_outer(gradient.second, first, second_errors);
    add_outer(gradient.first, sample.inputs, errors_before(network_.second, first, second_errors));
    return error[0];
  }

  void step(const Flat& gradient, float rate) {
    Flat weights = flat(network_);
    ++steps_;
    const auto warmed = static_cast<float>(std::sqrt(1 - std::pow(0.999, steps_)));
    const float fresh = std::max(0.0005F, 10.F / static_cast<float>(steps_ + 10));
    for (std::size_t i = 0; i < weights.size(); ++i) {
      // The small constants keep unused weights away from denormal numbers, which are slow.
      momentum_[i] += 0.1F * (gradient[i] + 1e-15F - momentum_[i]);
      energy_[i] += 0.001F * (gradient[i] * gradient[i] + 1e-12F - energy_[i]);
      weights[i] -= rate * warmed * momentum_[i] / std::sqrt(energy_[i]);
      average_[i] += fresh * (weights[i] - average_[i]);
    }
    network_ = std::bit_cast<Network>(weights);
  }

  std::size_t capacity_;
  Random& random_;
  std::vector<Sample> samples_;
  std::size_t added_ = 0;
  Network network_{};
  Flat average_{};
  Flat momentum_{};
  Flat energy_{};
  int steps_ = 0;
};

}  // namespace sapper::bench
