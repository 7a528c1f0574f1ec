#pragma once

#include "sapper/board/position.hpp"

namespace sapper::training {

/// One of the eight ways to turn and mirror a board. Number 0 leaves it as it is, and the numbers wrap
/// around.
class Symmetry {
 public:
  explicit constexpr Symmetry(int number)
      : mirrors_columns_((number & 1) != 0),
        mirrors_rows_((number & 2) != 0),
        transposes_((number & 4) != 0) {}

  constexpr Cell apply(Cell cell, Size size) const {
    if (mirrors_columns_) cell.col = size.width - 1 - cell.col;
    if (mirrors_rows_) cell.row = size.height - 1 - cell.row;
    return transposes_ ? Cell{cell.row, cell.col} : cell;
  }

  Position apply(const Position& position) const {
    const Size size = position.size;
    Position image = position;
    image.size = transposes_ ? Size{size.height, size.width} : size;
    for_each_cell(size.bounds(), [&](Cell cell) { image[apply(cell, size)] = position[cell]; });
    return image;
  }

 private:
  bool mirrors_columns_;
  bool mirrors_rows_;
  bool transposes_;
};

}  // namespace sapper::training
