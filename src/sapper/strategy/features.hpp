#pragma once

#include "sapper/strategy/network.hpp"
#include "sapper/strategy/traps.hpp"

namespace sapper::strategy {

using ValueNetwork = Network<64, 64, 32>;

/// What a position's chance of being won is judged by.
struct Features {
  /// The chance of getting past the likely traps.
  float past_traps = 1;
  ValueNetwork::Input inputs{};
};

/// The position has an unknown cell.
Features features_of(const Outlook& outlook, const Traps& traps);

/// The network says, as a binary logarithm, what is left once the traps are passed.
double chance_to_win(const ValueNetwork& network, const Features& features);

}  // namespace sapper::strategy
