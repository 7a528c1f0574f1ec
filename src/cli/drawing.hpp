#pragma once

#include <string>

#include "sapper/board/layout.hpp"
#include "sapper/board/position.hpp"

namespace sapper::cli {

/// A digit in its classic colour; a zero is faint. In a drawn position `.` is covered, as it is in `rows`.
std::string draw_number(int number);

/// The mines and the numbers, a line a row, without a last line feed. Nothing is covered, and `.` is a
/// safe cell with no number to show, as it is a safe cell in `layout`.
std::string draw_layout(const Layout& layout);

/// A line such as "30x16/99", and one for each thing that is not known. They are read back with the rows.
std::string describe_board(const Position& position);

/// A line on what an answer leaves aside; nothing if all is known.
std::string describe_unknowns(const Position& position);

}  // namespace sapper::cli
