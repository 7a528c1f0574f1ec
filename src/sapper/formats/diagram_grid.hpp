#pragma once

#include <optional>

#include "sapper/board/position.hpp"
#include "sapper/formats/diagram_row.hpp"

// From rows as they were typed to a rectangle of known signs.

namespace sapper::diagram {

/// Drops the lines of a frame and the names of rows and columns, and tells whether there were names.
bool strip_margins(Rows& rows, std::optional<Size> size);

/// Refuses an unknown sign, and rows of different lengths. Afterwards a blank is a cell.
Result<void> square_up(Rows& rows, std::optional<Size> size);

/// These two take a rectangle. A game opens all that surrounds a zero, so zeros touch only numbers.
bool touches_only_numbers(const Rows& rows, Sign zero);
/// Whether every number has enough unopened neighbours, if this sign is open. One at a cut side may have
/// more.
bool numbers_have_room(const Rows& rows, Sign zero, const std::vector<Side>& cut = {});

}  // namespace sapper::diagram
