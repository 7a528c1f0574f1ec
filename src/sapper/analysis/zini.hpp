#pragma once

#include "sapper/board/layout.hpp"

// ZiNi estimates the fewest clicks when flags and chords are allowed and the layout is known. Both searches
// are greedy, so neither is a true minimum. They need about 16 bytes a cell.

namespace sapper {

/// Always takes the chord that saves the most clicks.
int greedy_zini(const Layout& layout);

/// Clicks every opening first, and then chords only on cells that are open.
int human_zini(const Layout& layout);

}  // namespace sapper
