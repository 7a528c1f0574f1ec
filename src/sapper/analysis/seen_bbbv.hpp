#pragma once

#include "sapper/board/bbbv.hpp"
#include "sapper/board/position.hpp"

namespace sapper {

/// Solved 3BV as far as the player can see it: the openings found, and the open numbers that touch none of
/// them. True solved 3BV leaves out a number that borders a covered opening, and so betrays that opening.
/// This counts the number until the opening is found. The two agree on a cleared board.
inline int seen_bbbv(const Position& position) {
  BitGrid zeros(position.size);
  BitGrid numbers(position.size);
  for (int row = 0; row < position.size.height; ++row) {
    for (int col = 0; col < position.size.width; ++col) {
      const Tile tile = position[{col, row}];
      if (is_open(tile)) (tile == number_tile(0) ? zeros : numbers).add({col, row});
    }
  }
  int count = count_groups(zeros);
  numbers.for_each([&](Cell cell) { count += zeros.count_around(cell) == 0 ? 1 : 0; });
  return count;
}

}  // namespace sapper
