#pragma once

#include <optional>
#include <string_view>

#include "sapper/board/layout.hpp"

// Game IDs of Simon Tatham's Mines, such as "7x5:6,2,me3fe62424": alone, in a link or in a saved game.

namespace sapper {

struct MinesId {
  Layout layout;
  /// The cell that is open at the start.
  std::optional<Cell> start;
};

/// Also true of the IDs that hold no board, so that those are refused for that reason.
bool looks_like_mines_id(std::string_view text);
Result<MinesId> read_mines_id(std::string_view text);

}  // namespace sapper
