#include "sapper/strategy/judgement.hpp"

#include <bit>

namespace sapper::strategy {

const Networks& fitted_networks() {
  static constexpr auto networks =
      std::bit_cast<Networks>(std::array<float, sizeof(Networks) / sizeof(float)>{
#include "sapper/strategy/weights.inc"
      });
  return networks;
}

}  // namespace sapper::strategy
