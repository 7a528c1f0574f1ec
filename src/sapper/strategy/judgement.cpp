#include "sapper/strategy/judgement.hpp"

#include <bit>

namespace sapper::strategy {

const Judgement& fitted_judgement() {
  static constexpr auto judgement =
      std::bit_cast<Judgement>(std::array<float, sizeof(Judgement) / sizeof(float)>{
#include "sapper/strategy/weights.inc"
      });
  return judgement;
}

}  // namespace sapper::strategy
