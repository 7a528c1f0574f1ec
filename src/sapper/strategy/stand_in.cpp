#include "sapper/strategy/stand_in.hpp"

#include <cmath>

#include "sapper/solver/examine.hpp"
#include "sapper/strategy/player.hpp"

namespace sapper::strategy {

Position stand_in(const Position& position, const Widened& widened, const Odds& odds) {
  if (!position.unknown.count || !position.unknown.cut.empty() || odds.status != OddsStatus::exact) {
    return widened.plain();
  }
  double expected = 0;
  for (const double risk : odds.probabilities) expected += std::isnan(risk) ? 0 : risk;
  const auto nearest = static_cast<int>(std::lround(expected));
  Position counted = widened.plain();
  counted.cells_beyond = 0;
  counting::Counter counter;
  for (const int mines : {likely_mines(position).value_or(nearest), nearest}) {
    counted.mines = mines;
    if (counting::examine(counted, budget_per_count, counter).status == OddsStatus::exact) return counted;
  }
  return widened.plain();
}

}  // namespace sapper::strategy
