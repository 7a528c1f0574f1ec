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

bool is_framed(const Image& image, const Grid& grid);

/// Whether the grid lies on one flat colour, with no frame of its own. So does a crop that was pasted into a
/// page or shown on a phone, and so do the boards of some games.
bool lies_on_mat(const Image& image, const Grid& grid);

/// With the whole rows and columns into which its lines go on.
Grid with_lines_followed(const Image& image, Grid grid);

/// In cells, to the edge of the picture.
float room_beyond(const Image& image, const Grid& grid, Side side);

}  // namespace sapper::picture
