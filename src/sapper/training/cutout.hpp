#pragma once

#include <optional>

#include "sapper/game/game.hpp"
#include "sapper/training/puzzle.hpp"

// A mistake on a large board is asked again on a small one. The part around it becomes a board of its own,
// with the mines that lie in it, so the numbers at its edge may be lower than they were.

namespace sapper::training {

/// A part of a game as a whole board.
struct Excerpt {
  static Excerpt of(const Game& game, Rect window);
  Excerpt part(Rect window) const;

  Layout layout;
  Position position;
};

/// A rectangle on the board that holds `focus` near its middle, and is `side` across where it can be.
Rect window_around(Rect focus, int side, Size board);

struct Cutout {
  Puzzle puzzle;
  /// The cell that the puzzle was posed for.
  Cell target;
};

/// The smallest puzzle found in which `target` takes the same reasoning as on the whole, and is not outshone
/// by easier answers. Nothing if the target cannot be proven.
std::optional<Cutout> cut_out(Excerpt whole, Goal goal, Cell target);

}  // namespace sapper::training
