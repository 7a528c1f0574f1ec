#pragma once

#include "sapper/board/layout.hpp"

namespace sapper {

/// Groups of zeros that are joined through the eight neighbours.
int count_openings(const Layout& layout);

/// The safe cells that no opening reveals.
BitGrid island_cells(const Layout& layout);

/// Groups of members that are joined through the eight neighbours. Needs memory for two rows only.
int count_groups(const BitGrid& grid);

/// The same for members that are joined through their four sides.
int count_side_groups(const BitGrid& grid);

/// 3BV: the fewest left clicks that clear the board.
int bbbv(const Layout& layout);

/// The same under Cascade rules, where a click opens every safe cell that is joined to it by sides.
int cascade_bbbv(const Layout& layout);

}  // namespace sapper
