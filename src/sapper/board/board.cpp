#include "sapper/board/board.hpp"

#include <charconv>
#include <initializer_list>
#include <limits>

namespace sapper {
namespace {

void skip_spaces(std::string_view& text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
}

/// A number too long for 64 bits saturates, so that the refusal can name the limit.
bool take_number(std::string_view& text, std::int64_t& number) {
  skip_spaces(text);
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc::result_out_of_range) number = std::numeric_limits<std::int64_t>::max();
  text.remove_prefix(end - text.data());
  skip_spaces(text);
  return error != std::errc::invalid_argument;
}

bool take_separator(std::string_view& text, std::initializer_list<std::string_view> spellings) {
  for (const std::string_view spelling : spellings) {
    if (!text.starts_with(spelling)) continue;
    text.remove_prefix(spelling.size());
    return true;
  }
  return false;
}

}  // namespace

Result<Board> make_board(std::int64_t width, std::int64_t height, std::int64_t mines) {
  if (std::min(width, height) < 1 || std::max(width, height) > Size::max_side) {
    return refuse("bad-size", "Width and height must be from 1 to " + std::to_string(Size::max_side) + ".",
                  {{"max", Size::max_side}});
  }
  const Size size{static_cast<int>(width), static_cast<int>(height)};
  if (mines < 0 || mines >= size.area()) return refuse_mine_count(size, size.area() - 1);
  return Board{size, static_cast<int>(mines)};
}

std::unexpected<Error> refuse_mine_count(Size size, int most) {
  return refuse("bad-mine-count",
                "A " + std::to_string(size.width) + "x" + std::to_string(size.height) +
                    " board takes from 0 to " + std::to_string(most) + " mines.",
                {{"width", size.width}, {"height", size.height}, {"max", most}});
}

Result<Board> parse_board(std::string_view text) {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t mines = 0;
  if (take_number(text, width) && take_separator(text, {"x", "X", "×"}) && take_number(text, height) &&
      take_separator(text, {"/"}) && take_number(text, mines) && text.empty()) {
    return make_board(width, height, mines);
  }
  return refuse("bad-board", "A board is written as WIDTHxHEIGHT/MINES, such as 30x16/99.");
}

std::string to_string(Board board) {
  return std::to_string(board.size.width) + "x" + std::to_string(board.size.height) + "/" +
         std::to_string(board.mines);
}

std::optional<Level> level_of(Board board) {
  for (const Level level : {Level::beginner, Level::beginner8, Level::intermediate, Level::expert}) {
    if (board_of(level) == board) return level;
  }
  return std::nullopt;
}

}  // namespace sapper
