#pragma once

#include <vector>

#include "sapper/strategy/evaluation.hpp"
#include "sapper/strategy/look_ahead.hpp"

namespace sapper::strategy {

/// Fills in `progress` and `reason` for moves that are weighed, best first. The situation was counted afresh.
/// `safest` is a covered cell than which none is safer, and only its cell and risk are read. Only of a cell
/// that is `in_full_sight` is it said that nothing could decide it, or that it teaches nothing.
void give_reasons(const Situation& situation, std::vector<WeighedMove>& moves, const WeighedMove& safest,
                  const std::function<bool(Cell)>& in_full_sight);

}  // namespace sapper::strategy
