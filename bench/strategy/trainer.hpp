#pragma once

#include <bit>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "gradients.hpp"
#include "sapper/solver/logarithm.hpp"
#include "sapper/strategy/wide_loops.hpp"

namespace sapper::bench {

/// Asks that `scale` x 2 ^ output be the mean of the targets.
template <class Input>
struct Sample {
  Input input;
  float scale;
  float target;
  float weight = 1;
};

/// Once it is full, a new sample replaces the oldest.
template <class Input>
class SampleStore {
 public:
  explicit SampleStore(std::size_t capacity) : capacity_(capacity) {}

  void take(std::vector<Sample<Input>>& fresh) {
    for (Sample<Input>& sample : fresh) {
      if (samples_.size() < capacity_) samples_.emplace_back();
      samples_[added_++ % capacity_] = std::move(sample);
    }
    fresh.clear();
  }
  std::size_t size() const { return samples_.size(); }
  /// One of the latest. Targets lean on the networks of their time, so early in a fit they soon go stale.
  const Sample<Input>& draw(Random& random) const {
    const std::size_t recent = std::min(samples_.size(), added_ / 7 + capacity_ / 16);
    return samples_[(added_ - 1 - random.below(static_cast<int>(recent))) % capacity_];
  }

 private:
  std::size_t capacity_;
  std::vector<Sample<Input>> samples_;
  std::size_t added_ = 0;
};

template <class Network>
using Flat = std::array<float, sizeof(Network) / sizeof(float)>;

/// Fits a network, from random weights.
template <class Network>
class Trainer {
 public:
  explicit Trainer(Random& random)
      : fit_(network_, random), average_(std::bit_cast<Flat<Network>>(network_)) {}

  /// Goes on from these weights. Call it before the first batch.
  void resume(const Network& network) {
    network_ = network;
    average_ = std::bit_cast<Flat<Network>>(network);
  }

  /// `input` is what this network reads of the sample's.
  template <class Input>
  SAPPER_WIDE_LOOPS void learn(const typename NetworkFit<Network>::Input& input,
                               const Sample<Input>& sample) {
    fit_.learn(input, [&](float output) {
      const auto value = static_cast<float>(counting::exp_2(std::min(output, 2.F)));
      return sample.weight * (sample.scale * value - sample.target);
    });
  }

  /// Ends a batch.
  SAPPER_WIDE_LOOPS void step(float rate) {
    constexpr float warm_up = 200;
    ++steps_;
    fit_.step(rate * std::min(1.F, steps_ / warm_up));
    const float fresh = std::max(0.0005F, 10 / (steps_ + 10));
    const auto weights = std::bit_cast<Flat<Network>>(network_);
    for (std::size_t i = 0; i < weights.size(); ++i) average_[i] += fresh * (weights[i] - average_[i]);
  }

  /// The weights averaged over recent steps, which takes out most of the noise of single batches.
  Network network() const {
    // Rectifiers hide a layer that has gone bad, and the fit would go on without it.
    if (!std::ranges::all_of(average_, [](float weight) { return std::isfinite(weight); }))
      throw std::runtime_error("A weight is no longer finite");
    return std::bit_cast<Network>(average_);
  }

 private:
  Network network_{};
  NetworkFit<Network> fit_;
  Flat<Network> average_;
  float steps_ = 0;
};

}  // namespace sapper::bench
