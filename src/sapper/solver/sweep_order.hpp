#pragma once

#include <vector>

#include "sapper/solver/frontier.hpp"

namespace sapper::counting {

/// An order of a part's groups that leaves few rules half finished at a time. It affects only speed, and
/// takes time in proportion to the part.
std::vector<int> narrow_order(const Knowledge& knowledge, const Frontier& frontier, const Part& part);

}  // namespace sapper::counting
