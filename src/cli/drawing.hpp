#pragma once

#include <string>

#include "sapper/board/layout.hpp"

namespace sapper::cli {

/// A digit in its classic colour; a zero is a faint dot.
std::string draw_number(int number);

/// The mines and the numbers, a line a row, without a last line feed.
std::string draw_layout(const Layout& layout);

}  // namespace sapper::cli
