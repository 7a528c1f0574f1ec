#pragma once

#include "json/json.hpp"
#include "sapper/solver/odds.hpp"

namespace sapper {

/// `{status, probabilities, safe, mined, conflict}`, and `estimated` if it is. An open or undecided cell's
/// probability is `null`.
Json odds_json(const Odds& odds);

}  // namespace sapper
