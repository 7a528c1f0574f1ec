#include "sapper/strategy/hash.hpp"

#include <cstring>

#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {

std::uint64_t key_of(const Knowledge& knowledge) {
  std::uint64_t key = mixed_in(mixed_in(knowledge.stride(), knowledge.spot_count()), knowledge.mines_left());
  const auto add = [&](std::uint64_t word) {
    const __uint128_t product = __uint128_t{key ^ word} * 0x9e3779b97f4a7c15;
    key = static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
  };

  for (Spot first = 0; first < knowledge.spot_count(); first += 8) {
    std::uint64_t facts = 0;
    std::memcpy(&facts, knowledge.facts() + std::min(first, knowledge.spot_count() - 8), sizeof(facts));
    add(facts);
  }
  // The facts imply all other needs.
  knowledge.for_each_live_clue([&](Spot clue) { add(knowledge.need(clue)); });
  return mixed_in(key, 0) | std::uint64_t{1} << 63;
}

}  // namespace sapper::strategy
