#pragma once

#include <vector>

#include "sapper/strategy/network.hpp"

namespace sapper::strategy {

/// Judges a position's chance of being won. Two layers sum up each area, and a `Network` reads the sum of
/// those summaries beside the features of the whole.
struct ValueNetwork {
  static constexpr int whole_features = 64;
  static constexpr int area_features = 38;
  static constexpr int area_hidden = 32;
  static constexpr int summary_size = 16;
  using AreaInput = std::array<float, area_features>;
  using Summary = std::array<float, summary_size>;
  using Top = Network<whole_features + summary_size, 64, 32>;

  struct Input {
    /// The chance of getting past the likely traps. The network gives, as a binary logarithm, what is left.
    float past_traps = 1;
    std::array<float, whole_features> whole{};
    std::vector<AreaInput> areas;
  };

  /// Sums level off at this, which keeps boards with many areas within the fitted range.
  static constexpr float ceiling = 6;
  static Top::Input joined(const Input& input, const Summary& sum);
  double chance_to_win(const Input& input) const;

  Layer<area_features, area_hidden> area_first;
  Layer<area_hidden, summary_size> area_second;
  Top top;
};

}  // namespace sapper::strategy
