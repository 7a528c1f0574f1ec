#include "sapper/formats/mine_list.hpp"

namespace sapper {

bool check_board(ByteReader& reader, Board board) {
  if (!make_board(board.size.width, board.size.height, board.mines)) {
    reader.fail("a board of " + to_string(board) + " is impossible");
  }
  return reader.ok();
}

Result<void> check_binary_size(Size size, std::string_view format) {
  if (size.width <= max_binary_side && size.height <= max_binary_side) return {};
  return refuse("format-size",
                std::string(format) + " holds boards of at most " + std::to_string(max_binary_side) +
                    " cells a side. Use .sapper.",
                {{"max", max_binary_side}});
}

Layout read_mine_list(ByteReader& reader, Board board, MineListStyle style) {
  if (!check_board(reader, board)) return {};
  reader.begin("the mine list");
  BitGrid mines(board.size);
  for (int i = 0; i < board.mines && reader.ok(); ++i) {
    const int first = reader.u8() - style.counted_from;
    const int second = reader.u8() - style.counted_from;
    const Cell cell = style.row_first ? Cell{second, first} : Cell{first, second};
    if (!board.size.contains(cell)) {
      reader.fail("a mine lies outside the board", 2);
    } else if (mines.has(cell)) {
      reader.fail("a mine is listed twice", 2);
    } else {
      mines.add(cell);
    }
  }
  return Layout(std::move(mines));
}

Layout from_mine_bits(Size size, std::string_view bits) {
  BitGrid mines(size);
  for (int index = 0; index < size.area(); ++index) {
    if ((bits[index / 8] & 0x80 >> index % 8) != 0) mines.add(size.cell(index));
  }
  return Layout(std::move(mines));
}

std::string mine_bits(const Layout& layout) {
  std::string bits(mine_bits_length(layout.size()), '\0');
  layout.mines().for_each([&](Cell cell) {
    const int index = layout.size().index(cell);
    bits[index / 8] = static_cast<char>(bits[index / 8] | 0x80 >> index % 8);
  });
  return bits;
}

}  // namespace sapper
