#include "sapper/generator/drift.hpp"

#include <algorithm>

namespace sapper::generator {
namespace {

/// The cost of changing one total, which pulls back like a spring: the change in the square of how far it has
/// strayed. The pull is capped, or after a long drift no repair could be made.
int pull_against(int change, int strayed) {
  constexpr int hardest_pull = 17;
  return change * std::clamp(2 * strayed + change, -hardest_pull, hardest_pull);
}

}  // namespace

/// The cells around this one, and itself, that are zeros while it is safe.
int Drift::zeros_at_stake(Spot spot) const {
  const int own_mine = field_.is_mine(spot) ? 1 : 0;
  int zeros = 0;
  for_each_cell(field_.size().around(field_.cell(spot)), [&](Cell cell) {
    const Spot other = field_.spot(cell);
    const int mines_on_or_beside = field_.number(other) + (field_.is_mine(other) ? 1 : 0);
    zeros += mines_on_or_beside == own_mine ? 1 : 0;
  });
  return zeros;
}

Drift::Totals Drift::change_by(Spot spot) const {
  const int added = field_.is_mine(spot) ? -1 : 1;
  const bool on_edge = field_.size().around(field_.cell(spot)).area() < 9;
  return {.mines = added,
          .edge_mines = on_edge ? added : 0,
          .touching_pairs = added * field_.number(spot),
          .zeros = -added * zeros_at_stake(spot)};
}

int Drift::cost_of(Spot spot) const {
  constexpr Totals stiffness{.mines = 8, .edge_mines = 8, .touching_pairs = 1, .zeros = 4};
  const Totals change = change_by(spot);
  return stiffness.mines * pull_against(change.mines, strayed_.mines) +
         stiffness.edge_mines * pull_against(change.edge_mines, strayed_.edge_mines) +
         stiffness.touching_pairs * pull_against(change.touching_pairs, strayed_.touching_pairs) +
         stiffness.zeros * pull_against(change.zeros, strayed_.zeros);
}

void Drift::note_flip(Spot spot) {
  const Totals change = change_by(spot);
  strayed_.mines += change.mines;
  strayed_.edge_mines += change.edge_mines;
  strayed_.touching_pairs += change.touching_pairs;
  strayed_.zeros += change.zeros;
}

}  // namespace sapper::generator
