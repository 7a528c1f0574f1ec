#include "sapper/training/givens.hpp"

#include <algorithm>

namespace sapper::training {

std::vector<Cell> cells_showing(const Position& position, Tile tile) {
  std::vector<Cell> cells;
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (position[cell] == tile) cells.push_back(cell);
  });
  return cells;
}

int count_beside(const Position& position, Cell cell, Tile tile) {
  int count = 0;
  for_each_neighbour(position.size, cell, [&](Cell beside) { count += position[beside] == tile ? 1 : 0; });
  return count;
}

bool take_as_mine(Position& position, Cell cell) {
  if (position.mines == 0 || count_beside(position, cell, number_tile(0)) > 0) return false;
  position[cell] = Tile::muted;
  --position.mines;
  for_each_neighbour(position.size, cell, [&](Cell beside) {
    if (is_number(position[beside])) position[beside] = number_tile(number_of(position[beside]) - 1);
  });
  return true;
}

Odds analyze_with_flags(Position position) {
  // Far more than any puzzle of a played game takes, and little enough that a made-up one is refused at once.
  constexpr Budget budget{.steps = 20'000'000, .bytes = std::size_t{64} << 20};
  for (const Cell flag : cells_showing(position, Tile::flag)) {
    if (!take_as_mine(position, flag)) return {.status = OddsStatus::impossible};
  }
  return analyze(position, budget);
}

void flag_plain_mines(Position& position) {
  for_each_cell(position.size.bounds(), [&](Cell clue) {
    if (!is_number(position[clue])) return;
    const int room = count_beside(position, clue, Tile::covered) + count_beside(position, clue, Tile::flag);
    if (room != number_of(position[clue])) return;
    for_each_neighbour(position.size, clue, [&](Cell cell) {
      if (position[cell] == Tile::covered) position[cell] = Tile::flag;
    });
  });
}

Position without_flags(Position position) {
  std::ranges::replace(position.tiles, Tile::flag, Tile::covered);
  return position;
}

}  // namespace sapper::training
