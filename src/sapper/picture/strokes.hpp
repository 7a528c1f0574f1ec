#pragma once

#include <optional>

#include "sapper/picture/grid.hpp"

namespace sapper::picture {

/// A picture without the strokes that were drawn over its board, such as a mouse's path or a ring around a
/// cell.
struct Wiped {
  Bitmap bitmap;
  /// For each cell, the share of its middle that they hid.
  Plane<float> hidden;
};

/// A skin draws along the lines between cells, or within a cell. So what crosses a line is a stroke, and can
/// be followed by its colour. Nothing if there is none.
std::optional<Wiped> wipe_strokes(const Image& image, const Grid& grid);

}  // namespace sapper::picture
