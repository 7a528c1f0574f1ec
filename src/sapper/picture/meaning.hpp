#pragma once

#include <optional>

#include "sapper/board/position.hpp"
#include "sapper/picture/looks.hpp"

namespace sapper::picture {

struct Meaning {
  /// Numbers, `covered`, `flag` and `mine`.
  Plane<Tile> board;
  /// By look.
  std::vector<bool> doubted;
  /// Numbers that cannot all be met, in the best reading that was found.
  std::vector<Cell> conflict;
  /// Whether the numbers hold only if the board goes on beyond the grid.
  bool cropped = false;
};

/// The likeliest tile for each look, of those readings that some layout of mines agrees with. Nothing if the
/// cells are not those of a Minesweeper.
std::optional<Meaning> find_meaning(const std::vector<Look>& looks, const Grid& grid);

/// A shown mine becomes a flag.
Position position_of(const Plane<Tile>& board, int mines = 0);

/// False only if it is proven, with little work, that no layout agrees with the position.
bool can_be_met(const Position& position);

}  // namespace sapper::picture
