#pragma once

#include <optional>

#include "sapper/strategy/look_ahead.hpp"

namespace sapper::strategy {

/// A cell that is either safe or part of a 50/50 that no number will ever decide. That risk is owed anyway,
/// so the cell's own number is free, and no other guess can be better.
std::optional<counting::Spot> find_coin_flip(const counting::Knowledge& knowledge);

/// Whether an unknown cell of a counted situation is in such a 50/50 for certain, as the guess rules judge
/// it.
bool is_fifty_fifty(const Situation& situation, counting::Spot spot);

}  // namespace sapper::strategy
