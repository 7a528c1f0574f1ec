#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sapper/board/error.hpp"
#include "sapper/board/geometry.hpp"
#include "sapper/board/names.hpp"

namespace sapper {

/// A size and a number of mines.
struct Board {
  Size size;
  int mines = 0;

  constexpr int safe_cells() const { return size.area() - mines; }

  bool operator==(const Board&) const = default;
};

/// Refuses sides outside 1 to `Size::max_side`, and mines that leave no safe cell.
Result<Board> make_board(std::int64_t width, std::int64_t height, std::int64_t mines);
std::unexpected<Error> refuse_mine_count(Size size, int most);

/// Reads "30x16/99".
Result<Board> parse_board(std::string_view text);
std::string to_string(Board board);

enum class Level { beginner, beginner8, intermediate, expert };

constexpr auto names_of(Level /*tag*/) {
  return std::array{"beginner", "beginner8", "intermediate", "expert"};
}

constexpr Board board_of(Level level) {
  constexpr std::array<Board, 4> boards{{{{9, 9}, 10}, {{8, 8}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}};
  return boards[static_cast<std::size_t>(level)];
}

std::optional<Level> level_of(Board board);

}  // namespace sapper
