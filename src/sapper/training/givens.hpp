#pragma once

#include <vector>

#include "sapper/solver/odds.hpp"

// Elsewhere a flag is never trusted. In a puzzle it is given: the engine placed it, on a mine.

namespace sapper::training {

/// Row by row.
std::vector<Cell> cells_showing(const Position& position, Tile tile);

/// How many of a cell's neighbours show this tile.
int count_beside(const Position& position, Cell cell, Tile tile);

/// Takes a covered cell out of the position as a known mine, which every number beside it then lacks one
/// less of. False if one of them, or the count of mines, has no room for it.
bool take_as_mine(Position& position, Cell cell);

/// The odds if every flag is right. Flagged cells are in neither `safe` nor `mined`.
Odds analyze_with_flags(Position position);

/// Flags the mines that a single number shows, having no other covered cell beside it.
void flag_plain_mines(Position& position);

Position without_flags(Position position);

}  // namespace sapper::training
