#pragma once

#include <bit>
#include <cmath>
#include <vector>

#include "gradients.hpp"
#include "sapper/solver/logarithm.hpp"

namespace sapper::bench {

/// Fits a network with Adam, so that `scale` x 2 ^ output is the mean of the targets.
template <class Network>
class Trainer {
 public:
  struct Sample {
    typename Network::Input inputs;
    float scale;
    float target;
  };

  Trainer(std::size_t capacity, Random& random) : capacity_(capacity), random_(random) {
    scatter(network_, random_);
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
        const Sample& sample = samples_[random_.below(static_cast<int>(samples_.size()))];
        add_gradient(network_, sample.inputs, gradient, [&](float output) {
          const float error = sample.scale * static_cast<float>(counting::exp_2(output)) - sample.target;
          squares += error * error;
          return error;
        });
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
