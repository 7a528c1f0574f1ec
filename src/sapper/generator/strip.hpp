#pragma once

#include <optional>

#include "sapper/board/deal.hpp"

namespace sapper::generator {

/// Whether the board is at most two cells across.
constexpr bool is_strip(Size size) { return std::min(size.width, size.height) <= 2; }

/// Picks uniformly among a strip's solvable layouts, which are few enough to list and all of grade basic.
/// Nothing if there is none. The request must have been checked.
std::optional<Layout> deal_strip(const Deal& request, Random& random);

}  // namespace sapper::generator
