#include "sapper/board/layout.hpp"

namespace sapper {

Result<Layout> Layout::from_rows(const std::vector<std::string>& rows) {
  const auto empty = make_board(rows.empty() ? 0 : std::ssize(rows.front()), std::ssize(rows), 0);
  if (!empty) return std::unexpected(empty.error());
  const Size size = empty->size;
  BitGrid mines(size);
  for (int row = 0; row < size.height; ++row) {
    const std::string& text = rows[row];
    if (std::ssize(text) != size.width || text.find_first_not_of("*.") != std::string::npos) {
      return refuse("bad-layout",
                    "Row " + std::to_string(row + 1) + " of the layout must be " +
                        std::to_string(size.width) + " characters, each '*' or '.'.",
                    {{"row", row + 1}, {"width", size.width}});
    }
    for (int col = 0; col < size.width; ++col) {
      if (text[col] == '*') mines.add({col, row});
    }
  }
  return Layout(std::move(mines));
}

std::vector<std::string> Layout::rows() const {
  std::vector<std::string> text(size().height, std::string(size().width, '.'));
  mines_.for_each([&](Cell cell) { text[cell.row][cell.col] = '*'; });
  return text;
}

}  // namespace sapper
