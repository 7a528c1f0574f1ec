#pragma once

#include <vector>

#include "sapper/board/bit_grid.hpp"
#include "sapper/board/tile.hpp"

namespace sapper {

/// The visible state of a game: a byte a cell for drawing, mirrored in bits for word-wide work.
struct Field {
  explicit Field(Size size) : tiles(size.area(), Tile::covered), opened(size), flagged(size) {}

  std::vector<Tile> tiles;
  BitGrid opened;
  BitGrid flagged;
  int opened_count = 0;
  int flags = 0;
  Rect changed;
};

}  // namespace sapper
