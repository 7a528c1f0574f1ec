#pragma once

#include <optional>
#include <vector>

#include "sapper/solver/odds.hpp"

namespace sapper::counting {

/// Numbers of an impossible position that cannot all be met, row by row. If the budget allows, none of them
/// can be left out. `near` is a number at which the numbers contradict each other; without it, they
/// contradict the count of mines.
std::vector<Cell> find_conflict(const Position& position, std::optional<Cell> near, Budget budget);

}  // namespace sapper::counting
