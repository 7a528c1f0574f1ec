#include "sapper/generator/drift.hpp"

#include <algorithm>
#include <cstdlib>

namespace sapper::generator {

Drift::Totals Drift::change_by(Spot spot) const {
  const int sign = field_.is_mine(spot) ? -1 : 1;
  const Cell cell = field_.cell(spot);
  const Rect around = field_.size().around(cell);
  // The cells that are zeros without this mine.
  int zeros = 0;
  for_each_cell(around, [&](Cell other) {
    const Spot at = field_.spot(other);
    const int mines = field_.number(at) + (field_.is_mine(at) ? 1 : 0);
    zeros += mines == (field_.is_mine(spot) ? 1 : 0) ? 1 : 0;
  });
  return {sign, around.area() < 9 ? sign : 0, sign * field_.number(spot), -sign * zeros};
}

int Drift::cost_of(Spot spot) const {
  // A total pulls in proportion to how far it has strayed, but never so hard that no repair can be made.
  constexpr Totals stiffness{8, 8, 1, 4};
  constexpr int farthest = 17;
  const Totals change = change_by(spot);
  int cost = 0;
  for (std::size_t i = 0; i < change.size(); ++i) {
    cost += stiffness[i] * change[i] * std::clamp(2 * strayed_[i] + change[i], -farthest, farthest);
  }
  return cost;
}

void Drift::note_flip(Spot spot) {
  const Totals change = change_by(spot);
  for (std::size_t i = 0; i < change.size(); ++i) strayed_[i] += change[i];
}

}  // namespace sapper::generator
