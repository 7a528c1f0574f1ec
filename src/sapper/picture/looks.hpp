#pragma once

#include <vector>

#include "sapper/picture/grid.hpp"
#include "sapper/picture/patch.hpp"

namespace sapper::picture {

/// Cells that look equal, and so mean the same.
struct Look {
  /// Of its first cell.
  Patch patch;
  std::vector<Cell> cells;
  /// The mean over its cells, if they have a glyph.
  Chances chances{};

  bool is_blank() const { return !patch.glyph; }
  int likeliest_symbol() const {
    return static_cast<int>(std::ranges::max_element(chances) - chances.begin());
  }
};

/// The most common first. None if the cells are too unlike each other to be a board.
std::vector<Look> sort_into_looks(const Image& image, const Grid& grid);

/// Whether a person would call two glyphs the same, though they may be different looks.
bool are_twins(const Look& a, const Look& b);

}  // namespace sapper::picture
