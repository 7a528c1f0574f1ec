#pragma once

#include <array>
#include <functional>

#include "sapper/picture/colour.hpp"
#include "sapper/picture/spacing.hpp"

namespace sapper::picture {

/// Where the cells of a board lie in a picture.
struct Grid {
  static constexpr int least_side = 3;
  static constexpr int max_side = 256;

  /// By `Axis`. Line 0 is the board's left or top.
  std::array<Spacing, 2> spacings;
  Size size;

  Area area_of(Rect cells) const {
    return {spacings[across].at(cells.left), spacings[down].at(cells.top),
            cells.width() * spacings[across].pitch, cells.height() * spacings[down].pitch};
  }
  Rect pixels_of(Rect cells) const {
    const auto pixel = [&](Axis axis, int line) {
      return static_cast<int>(std::lround(spacings[axis].at(line)));
    };
    return {pixel(across, cells.left), pixel(down, cells.top), pixel(across, cells.right),
            pixel(down, cells.bottom)};
  }
  Grid part(Rect cells) const {
    Grid grid{spacings, {cells.width(), cells.height()}};
    for (const Axis axis : axes) grid.spacings[axis].origin = spacings[axis].at(start_of(cells, axis));
    return grid;
  }
  float inset() const { return (spacings[across].inset + spacings[down].inset) / 2; }
};

/// Offers grids, the likeliest first, until `take` returns true. One whose lines go on beyond
/// `Grid::max_side` has one cell more than that.
void offer_grids(const Image& image, const std::function<bool(const Grid&)>& take);

}  // namespace sapper::picture
