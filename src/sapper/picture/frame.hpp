#pragma once

#include <vector>

#include "sapper/picture/grid.hpp"
#include "sapper/picture/sides.hpp"

namespace sapper::picture {

/// What the picture shows beyond one side of a grid.
enum class Beyond {
  frame,    ///< A plain band that no cell could begin with.
  unclear,  ///< Too little, or something that may be cells or may hide them.
  cells,    ///< The lines of the board go on.
};

Beyond look_beyond(const Image& image, const Grid& grid, Side side);

/// With the whole rows and columns into which its lines go on.
Grid with_lines_followed(const Image& image, Grid grid);

/// In cells, to the edge of the picture.
float room_beyond(const Image& image, const Grid& grid, Side side);

}  // namespace sapper::picture
