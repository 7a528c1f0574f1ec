#include "sapper/strategy/fitted_networks.hpp"

#include <bit>

namespace sapper::strategy {

const Networks& fitted_networks() {
  static constexpr auto networks =
      std::bit_cast<Networks>(std::array<float, sizeof(Networks) / sizeof(float)>{
#include "sapper/strategy/weights.inc"
      });
  return networks;
}

const PatternNetwork& fitted_pattern_network() {
  static constexpr auto network =
      std::bit_cast<PatternNetwork>(std::array<float, sizeof(PatternNetwork) / sizeof(float)>{
#include "sapper/strategy/pattern_weights.inc"
      });
  return network;
}

}  // namespace sapper::strategy
