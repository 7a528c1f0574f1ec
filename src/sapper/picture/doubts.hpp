#pragma once

#include <cstdint>
#include <vector>

#include "sapper/board/tile.hpp"
#include "sapper/picture/looks.hpp"

namespace sapper::picture {

/// How little is known of a cell, from the least doubt to the most.
enum class Doubt : std::uint8_t { none, of_number, of_all };

/// Adds the cells that a pointer, a button or the like lies over.
void doubt_hidden_cells(const std::vector<Look>& looks, Plane<Doubt>& doubts);

/// The doubts that a reading of the looks deserves by the cells' appearance, whatever the numbers say.
Plane<Doubt> doubts_by_sight(const std::vector<Look>& looks, const Plane<Tile>& board);

}  // namespace sapper::picture
