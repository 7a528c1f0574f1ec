#pragma once

#include <optional>

#include "sapper/board/position.hpp"
#include "sapper/picture/doubts.hpp"

namespace sapper::picture {

struct Meaning {
  /// Numbers, `covered`, `flag` and `mine`.
  Plane<Tile> board;
  Plane<Doubt> doubts;
  /// The sides beyond which the board may go on.
  std::vector<Side> cut;
  /// How many numbers cannot be met in the best reading that was found. They are doubted.
  int conflicts = 0;
};

/// The likeliest tile for each look, of those readings that some layout of mines agrees with. `hidden` has
/// the doubts that are known already. The board may go on beyond the sides in `cut`, and beyond any others
/// that its numbers reach over. Nothing if the cells are not those of a Minesweeper.
std::optional<Meaning> find_meaning(const std::vector<Look>& looks, Plane<Doubt> hidden,
                                    const std::vector<Side>& cut);

/// A shown mine becomes a flag. The count is unknown without `mines`.
Position position_of(const Meaning& meaning, std::optional<int> mines = {});

/// False only if it is proven, with little work, that no layout agrees with the position.
bool can_be_met(const Position& position);

}  // namespace sapper::picture
