#include "sapper/formats/board_link.hpp"

#include <charconv>

#include "sapper/formats/link_text.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

std::unexpected<Error> refuse_link(const std::string& what) {
  return refuse("bad-board-link", "Board link: " + what + ".");
}

/// A level's number, or the width and the height in equally many digits.
Result<Board> board_of_code(std::string_view code) {
  if (code == "1") return board_of(Level::beginner);
  if (code == "2") return board_of(Level::intermediate);
  if (code == "3") return board_of(Level::expert);
  const auto width = whole_number_of(code.substr(0, code.size() / 2));
  const auto height = whole_number_of(code.substr(code.size() / 2));
  if (code.size() % 2 != 0 || !width || !height) return refuse_link("\"b\" is neither a level nor a size");
  return make_board(*width, *height, 0);
}

}  // namespace

bool looks_like_board_link(std::string_view text) {
  return !trimmed(text).starts_with('{') && link_parameter(text, "b") && link_parameter(text, "m");
}

Result<Layout> read_board_link(std::string_view text) {
  constexpr int cells_per_digit = 5;
  const std::string link = lower_case(without_spaces(text));
  const auto board = board_of_code(link_parameter(link, "b").value_or(""));
  if (!board) return std::unexpected(board.error());
  const Size size = board->size;
  const std::string digits = link_parameter(link, "m").value_or("");
  if (const int wanted = (size.area() + cells_per_digit - 1) / cells_per_digit;
      std::ssize(digits) != wanted) {
    return refuse_link("\"m\" needs " + std::to_string(wanted) + " digits, but has " +
                       std::to_string(digits.size()));
  }
  BitGrid mines(size);
  for (int index = 0; index < size.area(); ++index) {
    const char* digit = &digits[index / cells_per_digit];
    unsigned bits = 0;
    if (std::from_chars(digit, digit + 1, bits, 1 << cells_per_digit).ec != std::errc{}) {
      return refuse_link("\"m\" has a character that is no digit of base 32");
    }
    if ((bits >> (cells_per_digit - 1 - index % cells_per_digit) & 1) != 0) mines.add(size.cell(index));
  }
  Layout layout(std::move(mines));
  if (layout.board().safe_cells() == 0) return refuse_link("every cell is a mine");
  return layout;
}

}  // namespace sapper
