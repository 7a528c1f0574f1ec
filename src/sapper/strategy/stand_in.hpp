#pragma once

#include "sapper/solver/odds.hpp"
#include "sapper/solver/widened.hpp"

namespace sapper::strategy {

/// The plain position in which guesses are weighed for one with unknowns, whose `odds` are given. Where only
/// the count of mines is missing it has a likely one, so what it proves is no more than an estimate.
Position stand_in(const Position& position, const Widened& widened, const Odds& odds);

}  // namespace sapper::strategy
