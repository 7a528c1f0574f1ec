#include "sapper/strategy/move.hpp"

#include <cmath>

#include "sapper/solver/odds.hpp"

namespace sapper {

Move choose_move(const Position& position, Effort /*effort*/, Start /*start*/) {
  const Odds odds = analyze(position, {100'000'000});
  if (odds.status == OddsStatus::impossible || !odds.safe.empty()) return {odds.safe};
  Move move;
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (is_open(position[cell])) return;
    const double chance = odds.probabilities[position.size.index(cell)];
    const double risk = std::isnan(chance) ? 0.5 : chance;
    if (risk < move.risk.value_or(1)) move = {{cell}, risk};
  });
  return move;
}

}  // namespace sapper
