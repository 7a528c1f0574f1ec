#pragma once

#include <vector>

#include "sapper/picture/grid.hpp"
#include "sapper/picture/sides.hpp"

namespace sapper::picture {

/// What lies around a grid, taken as a whole. A crop that was pasted into a page, or shown on a phone, has
/// bands of plain colour beside it, and each by itself passes for a frame.
struct Surround {
  /// The sides where nothing shows that the board ends, in the order of `Side`.
  std::vector<Side> cut;
  /// The sides where a page hides the outer part of the last cells.
  std::vector<Side> overlapped;
  /// Whether a band goes all the way round, which is the game's own margin if a counter shows too.
  bool closed = false;
};

Surround surround_of(const Image& image, const Grid& grid);

}  // namespace sapper::picture
