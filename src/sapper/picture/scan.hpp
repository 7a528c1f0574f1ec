#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sapper/board/position.hpp"
#include "sapper/picture/image.hpp"

namespace sapper {

/// A board as a picture shows it. docs/pictures.md has the method.
struct Scan {
  /// A shown mine is a flag here. Its `unknown` has what the picture does not tell.
  Position position;
  std::vector<Cell> shown_mines;
  /// Whether the game is over, with its mines shown.
  bool lost = false;
  /// A number for each cell, row by row, which cells that look alike share.
  std::vector<int> looks;
  /// Where the cells are.
  Rect pixels;

  /// As `Position::rows`, with `*` for a shown mine.
  std::vector<std::string> rows() const;
};

Result<Scan> scan_picture(const Image& image);

}  // namespace sapper
