#pragma once

#include <string>
#include <string_view>

#include "sapper/board/layout.hpp"

// MBF: a board, with no first cell and no player.

namespace sapper {

bool looks_like_mbf(std::string_view file);
Result<Layout> read_mbf(std::string_view file);
Result<std::string> write_mbf(const Layout& layout);

}  // namespace sapper
