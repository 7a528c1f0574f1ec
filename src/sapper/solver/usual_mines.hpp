#pragma once

#include <array>
#include <optional>

#include "sapper/board/board.hpp"

namespace sapper {

/// The count that most games have on a board of this size, upright or on its side.
inline std::optional<int> usual_mines(Size size) {
  // The last three are the levels of Google's game.
  constexpr std::array<Board, 7> usual{{board_of(Level::beginner),
                                        board_of(Level::beginner8),
                                        board_of(Level::intermediate),
                                        board_of(Level::expert),
                                        {{10, 8}, 10},
                                        {{18, 14}, 40},
                                        {{24, 20}, 99}}};
  for (const Board board : usual) {
    if (board.size == size || board.size == Size{size.height, size.width}) return board.mines;
  }
  return std::nullopt;
}

}  // namespace sapper
