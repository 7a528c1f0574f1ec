#include "sapper/board/position.hpp"

namespace sapper {

Result<Position> Position::from_rows(const std::vector<std::string>& rows, std::int64_t mines) {
  const std::int64_t width = rows.empty() ? 0 : std::ssize(rows.front());
  // A position may be all mines, unlike a board that is to be played.
  const bool full = mines > 0 && mines == width * std::ssize(rows);
  const auto board = make_board(width, std::ssize(rows), full ? 0 : mines);
  if (!board) return std::unexpected(board.error());

  for (int row = 0; row < board->size.height; ++row) {
    const std::string where = "Row " + std::to_string(row + 1);
    if (const std::size_t col = rows[row].find_first_not_of("012345678.F"); col != std::string::npos) {
      return refuse("bad-position-character",
                    where + ", column " + std::to_string(col + 1) + ": expected a digit from 0 to 8 or '.'.",
                    {{"line", row + 1}, {"column", col + 1}});
    }
    if (const std::int64_t found = std::ssize(rows[row]); found != width) {
      return refuse("bad-position-row",
                    where + " has " + std::to_string(found) + " cells, not " + std::to_string(width) + ".",
                    {{"line", row + 1}, {"found", found}, {"width", width}});
    }
  }
  Position position({board->size, static_cast<int>(mines)});
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    const char letter = rows[cell.row][cell.col];
    if (letter != '.') position[cell] = letter == 'F' ? Tile::flag : number_tile(letter - '0');
  });
  return position;
}

std::vector<std::string> Position::rows() const {
  constexpr std::string_view letters = "012345678.F....-";
  std::vector<std::string> text(size.height, std::string(size.width, '.'));
  for_each_cell(size.bounds(), [&](Cell cell) {
    text[cell.row][cell.col] = letters[static_cast<std::size_t>((*this)[cell])];
  });
  return text;
}

Position window_of(Board board, std::span<const Tile> tiles, Rect window) {
  Position part({{window.width(), window.height()}, board.mines});
  part.cells_beyond = board.size.area() - window.area();
  for (int row = 0; row < window.height(); ++row) {
    std::copy_n(&tiles[board.size.index({window.left, window.top + row})], window.width(), &part[{0, row}]);
  }
  const auto mute_side = [&](bool is_cut, Rect line) {
    for_each_cell(is_cut ? line.clipped(part.size.bounds()) : Rect{}, [&](Cell cell) {
      if (is_number(part[cell])) part[cell] = Tile::muted;
    });
  };
  const auto [width, height] = part.size;
  mute_side(window.left > 0, {0, 0, 1, height});
  mute_side(window.top > 0, {0, 0, width, 1});
  mute_side(window.right < board.size.width, {width - 1, 0, width, height});
  mute_side(window.bottom < board.size.height, {0, height - 1, width, height});
  return part;
}

}  // namespace sapper
