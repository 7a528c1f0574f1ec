#pragma once

#include <vector>

#include "sapper/strategy/network.hpp"
#include "sapper/strategy/traps.hpp"

namespace sapper::strategy {

/// Says, as a binary logarithm, how a cell's worth compares with what its safety alone suggests.
using PromiseNetwork = Network<16, 16, 8>;

struct Candidate {
  counting::Spot spot = 0;
  float safety = 0;
  /// In proportion to the chance of winning with this guess: first as estimated, then as looked ahead.
  double worth = 0;
  PromiseNetwork::Input inputs{};
};

/// Lists the guesses that deserve a look: mostly those within `safety_margin` thousandths of the safest. The
/// list is empty only for a window whose unknown cells all lie beyond it.
void list_candidates(const Outlook& outlook, const Traps& traps, const PromiseNetwork& promise,
                     int safety_margin, std::vector<Candidate>& candidates);

/// Puts the worthiest first, and keeps at most `count`, within `margin` thousandths of the leader.
void keep_best(std::vector<Candidate>& candidates, int count, int margin);

}  // namespace sapper::strategy
