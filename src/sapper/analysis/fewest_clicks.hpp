#pragma once

#include "sapper/game/replay.hpp"

namespace sapper {

/// A game on the same board that wins in as few clicks as the ZiNi searches find, at an even pace. It knows
/// where the mines are, so it counts as a retry. Refused beyond `BoardMetrics::max_zini_cells`.
Result<Replay> fewest_clicks(const Replay& game);

}  // namespace sapper
