#pragma once

#include <string>
#include <vector>

#include "support/layouts.hpp"

namespace sapper::test {

inline Position position_from(const std::vector<std::string>& rows, int mines) {
  return Position::from_rows(rows, mines).value();
}

/// A random layout of which some safe cells show their numbers.
inline Position any_position(Size size, Random& random) {
  const Layout layout(scatter_mines({size, random.below(1 + size.area() / 2)}, {}, random));
  Position position(layout.board());
  const int percent_open = 20 + random.below(70);
  for_each_cell(size.bounds(), [&](Cell cell) {
    if (!layout.is_mine(cell) && random.below(100) < percent_open)
      position[cell] = number_tile(layout.number(cell));
  });
  return position;
}

/// Numbers on every other cell of every other row: the widest frontier that a board can have.
inline Position lattice(int side, std::uint64_t seed) {
  Random random(seed);
  BitGrid mines({side, side});
  const auto is_clue = [](Cell cell) { return cell.col % 2 == 1 && cell.row % 2 == 1; };
  for_each_cell(mines.size().bounds(), [&](Cell cell) {
    if (!is_clue(cell) && random.below(5) < 2) mines.add(cell);
  });
  const Layout layout(mines);
  Position position(layout.board());
  for_each_cell(mines.size().bounds(), [&](Cell cell) {
    if (is_clue(cell)) position[cell] = number_tile(layout.number(cell));
  });
  return position;
}

inline std::string shown(const Position& position) {
  std::string text = std::to_string(position.mines) + " mines";
  for (const std::string& row : position.rows()) text += "\n" + row;
  return text;
}

}  // namespace sapper::test
