#pragma once

#include "sapper/solver/counter.hpp"

// The stages of `analyze`, for callers that keep their own account or want less than all of it.

namespace sapper::counting {

/// Settles what single numbers and pairs force. False if a number cannot be met.
bool settle_easy(Knowledge& knowledge);

/// As `analyze`, but `conflict` has at most one number near the fault. `counter` is left with the steps that
/// it took.
Odds examine(const Position& position, Budget budget, Counter& counter);

/// As `analyze`, but blind to the position's unknowns and to its cap.
Odds analyze_plain(const Position& position, Budget budget);

}  // namespace sapper::counting
