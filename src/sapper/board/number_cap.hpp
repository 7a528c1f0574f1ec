#pragma once

#include "sapper/board/deal.hpp"

namespace sapper {

/// A cap is met by search, which is affordable up to this many cells.
inline constexpr int max_capped_cells = 250'000;

Result<void> check_number_cap(const Deal& request);

/// Deals again until no safe cell shows more than the cap, which is exactly uniform. Where that would take
/// too long it moves mines instead, and refuses after a fixed number of moves.
Result<Layout> deal_under_cap(const Deal& request, Random& random);

}  // namespace sapper
