#include "sapper/solver/uncounted.hpp"

#include <algorithm>
#include <functional>

namespace sapper {

Position uncounted(Position position, double density) {
  // Whether every covered cell is a mine or none is, the cells beyond can take the rest.
  constexpr int times_larger = 10;
  constexpr int least_beyond = 10'000;
  density = std::clamp(density, 0.1, 0.5);
  const auto covered = static_cast<int>(std::ranges::count_if(position.tiles, std::not_fn(is_open)));
  position.cells_beyond = times_larger * covered + least_beyond;
  position.mines = static_cast<int>(density * (covered + position.cells_beyond));
  return position;
}

Position cropped(Position position) {
  const Rect inside = position.size.bounds().grown(-1);
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    // A zero holds for the neighbours that can be seen, whatever lies beyond.
    if (!inside.contains(cell) && is_number(position[cell]) && number_of(position[cell]) > 0) {
      position[cell] = Tile::muted;
    }
  });
  return position;
}

Position with_unseen_ring(const Position& part, Budget budget) {
  Position whole({{part.size.width + 2, part.size.height + 2}, 0});
  for_each_cell(part.size.bounds(), [&](Cell cell) { whole[{cell.col + 1, cell.row + 1}] = part[cell]; });
  whole = uncounted(std::move(whole));
  const Rect seen = whole.size.bounds().grown(-1);
  for (const Cell cell : analyze(whole, budget).safe) {
    if (!seen.contains(cell)) whole[cell] = Tile::muted;
  }
  return whole;
}

}  // namespace sapper
