#pragma once

#include <string>
#include <string_view>

#include "sapper/board/position.hpp"

// Positions as Sapper writes them: the `.mine` file, with a note for each thing that is not known.

namespace sapper {

/// Whether the first line that is not blank reads like "30x16x99".
bool has_mine_header(std::string_view text);

/// Lines such as "Mines: unknown" and "Cut: left, top". Above the rows, they are read back with them.
std::string unknowns_text(const Position& position);
/// The line "30x16x99", or "30x16", and then `unknowns_text`.
std::string position_heading(const Position& position);
/// Other programs can read it only if `check_whole` accepts the position.
std::string write_mine(const Position& position);

/// Refuses a position with no count of mines, a cut side or a doubtful cell.
Result<void> check_whole(const Position& position);

}  // namespace sapper
