#include "sapper/generator/rivals.hpp"

#include <cstdlib>
#include <limits>

namespace sapper::generator {
namespace {

/// Also bounds the depth of the recursion.
constexpr int max_rival_flips = 400;

}  // namespace

RivalSearch::Outcome RivalSearch::search(Spot spot) {
  steps_ = 0;
  differences_.clear();
  toggle_fixed(spot);
  const bool found = flip_and_balance(spot);
  toggle_fixed(spot);
  if (found) return Outcome::found;
  return steps_ > max_rival_flips ? Outcome::gave_up : Outcome::none;
}

void RivalSearch::toggle_fixed(Spot spot) {
  for_each_bit(field_.clues_around(spot),
               [&](int direction) { trials_[field_.neighbour(spot, direction)].fixed ^= 128U >> direction; });
}

bool RivalSearch::flip_and_balance(Spot spot) {
  if (++steps_ > max_rival_flips) return false;
  const int change = field_.is_mine(spot) ? -1 : 1;
  const std::size_t upset_before = upset_.size();
  field_.for_each_around(spot, field_.clues_around(spot), [&](Spot clue) {
    if (trials_[clue].excess == 0) upset_.push_back(clue);
    trials_[clue].excess += change;
  });
  const bool found = balance();
  field_.for_each_around(spot, field_.clues_around(spot), [&](Spot clue) { trials_[clue].excess -= change; });
  upset_.resize(upset_before);
  if (found) differences_.push_back(spot);
  return found;
}

/// Takes the upset number with the least choice, and tries each flip that would help it.
bool RivalSearch::balance() {
  int least_slack = std::numeric_limits<int>::max();
  Spot tightest = 0;
  Directions choices = 0;
  for (const Spot clue : upset_) {
    const auto [fixed, excess] = trials_[clue];
    if (excess == 0) continue;
    const Directions mines = field_.mines_around(clue);
    const Directions helpful = field_.unknown_around(clue) & ~fixed & (excess > 0 ? mines : ~mines);
    const int slack = std::popcount(helpful) - std::abs(excess);
    if (slack < 0) return false;
    if (slack < least_slack) {
      least_slack = slack;
      tightest = clue;
      choices = helpful;
    }
  }
  if (choices == 0) return true;

  // A flip that failed stays fixed, so that no rival is tried twice.
  bool found = false;
  Directions tried = 0;
  for_each_bit(choices, [&](int direction) {
    if (found) return;
    tried |= 1U << direction;
    toggle_fixed(field_.neighbour(tightest, direction));
    found = flip_and_balance(field_.neighbour(tightest, direction));
  });
  field_.for_each_around(tightest, tried, [&](Spot spot) { toggle_fixed(spot); });
  return found;
}

}  // namespace sapper::generator
