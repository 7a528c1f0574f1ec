#pragma once

#include <array>

#include "sapper/board/position.hpp"
#include "sapper/picture/edges.hpp"

namespace sapper::picture {

inline constexpr std::array all_sides{Side::left, Side::right, Side::top, Side::bottom};

/// The axis along which the side is crossed.
constexpr Axis axis_of(Side side) { return side == Side::left || side == Side::right ? across : down; }
constexpr bool is_far(Side side) { return side == Side::right || side == Side::bottom; }
constexpr int edge_of(Rect rect, Side side) {
  return is_far(side) ? end_of(rect, axis_of(side)) : start_of(rect, axis_of(side));
}

/// The row or column at this distance outside the side; 0 is the last one inside.
constexpr Rect line_at(Rect cells, Side side, int distance) {
  const int at = edge_of(cells, side) + (is_far(side) ? distance - 1 : -distance);
  return axis_of(side) == across ? Rect{at, cells.top, at + 1, cells.bottom}
                                 : Rect{cells.left, at, cells.right, at + 1};
}

/// With the side further out, or further in.
constexpr Rect moved(Rect cells, Side side, int distance) {
  const bool far = is_far(side);
  int& edge = axis_of(side) == across ? (far ? cells.right : cells.left) : (far ? cells.bottom : cells.top);
  edge += far ? distance : -distance;
  return cells;
}

}  // namespace sapper::picture
