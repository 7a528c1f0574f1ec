#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sapper/board/bit_grid.hpp"

namespace sapper {

inline constexpr std::string_view hex_digits = "0123456789abcdef";

/// Row by row, a hexadecimal digit for four cells, with the leftmost in its lowest bit. Each row starts a
/// digit.
std::string grid_text(const BitGrid& grid);
std::optional<BitGrid> read_grid_text(std::string_view text, Size size);

}  // namespace sapper
