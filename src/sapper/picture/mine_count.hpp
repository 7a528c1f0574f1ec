#pragma once

#include <optional>
#include <span>

#include "sapper/board/tile.hpp"
#include "sapper/picture/figures.hpp"
#include "sapper/picture/plane.hpp"

namespace sapper::picture {

/// All the board's mines, if one of the figures is surely their counter. `pixels` are the board's.
std::optional<int> count_among(std::span<const Figure> figures, const Plane<Tile>& board, Rect pixels);

}  // namespace sapper::picture
