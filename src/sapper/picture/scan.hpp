#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sapper/board/position.hpp"
#include "sapper/picture/image.hpp"

namespace sapper {

/// A board as a picture shows it. docs/pictures.md has the method.
struct Scan {
  /// A shown mine is a flag here. `mines` is 0 unless `counted`.
  Position position;
  std::vector<Cell> shown_mines;
  /// Whether the picture tells how many mines there are.
  bool counted = false;
  /// Whether the board goes on beyond what is shown.
  bool cropped = false;
  /// Row by row.
  std::vector<Cell> doubtful;
  /// A number for each cell, row by row, which cells that look alike share.
  std::vector<int> looks;
  /// Where the cells are.
  Rect pixels;

  /// As `Position::rows`, with `*` for a shown mine.
  std::vector<std::string> rows() const;
};

Result<Scan> scan_picture(const Image& image);

}  // namespace sapper
