#pragma once

#include <string>

#include "sapper/board/layout.hpp"
#include "sapper/formats/bytes.hpp"

// The two ways in which binary files hold a layout: a list of cells, or a bit a cell.

namespace sapper {

/// The longest side that a byte can state.
inline constexpr int max_binary_side = 255;

struct MineListStyle {
  bool row_first = false;
  int counted_from = 0;
};

/// Two bytes a mine. An impossible board, a mine outside it and one listed twice are faults of the reader.
Layout read_mine_list(ByteReader& reader, Board board, MineListStyle style = {});

/// Row after row with no padding, the most significant bit first.
constexpr std::size_t mine_bits_length(Size size) { return (static_cast<std::size_t>(size.area()) + 7) / 8; }
Layout from_mine_bits(Size size, std::string_view bits);
std::string mine_bits(const Layout& layout);

/// False, with a fault noted, unless the board can exist.
bool check_board(ByteReader& reader, Board board);
/// Refuses a side beyond `max_binary_side`, in the name of the format.
Result<void> check_binary_size(Size size, std::string_view format);

}  // namespace sapper
