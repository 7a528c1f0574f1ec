#pragma once

#include <string>
#include <vector>

#include "sapper/board/board.hpp"
#include "sapper/board/tile.hpp"

namespace sapper {

/// What a player knows, and all that a solver is given: there is no room here for hidden mines.
struct Position {
  Position() = default;
  /// Every cell covered.
  explicit Position(Board board) : size(board.size), mines(board.mines), tiles(size.area(), Tile::covered) {}

  /// One string a row: a digit is open, `.` is covered, and `F` is covered and flagged. Nothing says that
  /// the result has a solution.
  static Result<Position> from_rows(const std::vector<std::string>& rows, std::int64_t mines);
  /// A muted cell has no spelling, and is written as `-`.
  std::vector<std::string> rows() const;

  Tile operator[](Cell cell) const { return tiles[size.index(cell)]; }
  Tile& operator[](Cell cell) { return tiles[size.index(cell)]; }

  bool operator==(const Position&) const = default;

  Size size;
  /// All of the board's mines, flagged or not.
  int mines = 0;
  /// Row by row: numbers, `covered`, `flag` (covered, and never to be trusted) and `muted`.
  std::vector<Tile> tiles;
  /// For a window cut from a larger board: the cells outside it, which share `mines` and count as covered.
  /// Forgetting clues only adds layouts, so what is proven in a window holds on the whole board.
  int cells_beyond = 0;
};

}  // namespace sapper
