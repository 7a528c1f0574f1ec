#pragma once

#include <string_view>

#include "sapper/board/layout.hpp"

// Links that hold a board as "?b=SIZE&m=MINES", which LlamaSweeper, JSMinesweeper and ZiNi calculators share.

namespace sapper {

bool looks_like_board_link(std::string_view text);
Result<Layout> read_board_link(std::string_view text);

}  // namespace sapper
