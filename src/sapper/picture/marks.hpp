#pragma once

#include <vector>

#include "sapper/picture/looks.hpp"

namespace sapper::picture {

/// The network sees each mark alone. This judges it among the others of the board: its numbers all have one
/// size and one place in the cell, and what differs from them is a note, such as a dot or odds.
void judge_marks(std::vector<Look>& looks, Size size);

/// Whether the numbers wander about in their cells, as they do where the grid is not true to the board.
bool numbers_drift(const std::vector<Look>& looks);

/// Whether the marks include the mines that a lost game shows.
bool shows_mines(const std::vector<Look>& looks);

}  // namespace sapper::picture
