#pragma once

#include <optional>

#include "sapper/generator/meter.hpp"

namespace sapper::generator {

/// The mines of a small part of a board.
struct Patch {
  Rect area;
  BitGrid mines;

  bool is_mine(Cell cell) const { return mines.has({cell.col - area.left, cell.row - area.top}); }
};

/// A random patch in a corner, away from the start, that needs `grade` even when all around it is known. A
/// board that holds it cannot be cleared by less.
std::optional<Patch> find_patch(const Deal& request, Grade grade, Random& random, Meter& meter);

}  // namespace sapper::generator
