#include "sapper/generator/strip.hpp"

// No number tells the two cells across a strip apart, so mines come in walls from side to side, and no number
// sees past a wall. What lies behind the walls must therefore be all safe or all mines.

namespace sapper::generator {

std::optional<Layout> deal_strip(const Deal& request, Random& random) {
  const Size size = request.board.size;
  const bool upright = size.height > size.width;
  const int across = upright ? size.width : size.height;
  const int length = upright ? size.height : size.width;
  const int walls = request.board.mines / across;
  if (request.board.mines % across != 0 || (walls > 0 && request.max_number < across)) return std::nullopt;

  BitGrid mines(size);
  const auto build_wall = [&](int at) {
    for (int side = 0; side < across; ++side) mines.add(upright ? Cell{side, at} : Cell{at, side});
  };
  // The places for a wall before the opening, and after it.
  const int first = upright ? request.first.row : request.first.col;
  const int before = std::max(0, first - 1);
  const int after = std::max(0, length - first - 2);

  // Either the walls fill both ends, or one stands anywhere on each side, or a single one anywhere at all.
  const int fewest_before = std::max(0, walls - after);
  const int ways_to_fill = std::min(walls, before) - fewest_before + 1;
  // Filling the ends with one wall each is among the ways to place one on each side.
  const int ways_to_part = walls == 2 && before * after > 0 ? before * after - 1 : 0;
  if (walls == 1) {
    const int place = random.below(before + after);
    build_wall(place < before ? place : length - 1 - (place - before));
  } else if (const int way = random.below(ways_to_fill + ways_to_part); way >= ways_to_fill) {
    const int places = way - ways_to_fill + 1;
    build_wall(places % before);
    build_wall(length - 1 - places / before);
  } else {
    const int filled_before = fewest_before + way;
    for (int wall = 0; wall < walls; ++wall) build_wall(wall < filled_before ? wall : length - walls + wall);
  }
  return Layout(std::move(mines));
}

}  // namespace sapper::generator
