#pragma once

#include "sapper/game/event.hpp"

namespace sapper::cli {

/// A character stands for itself, and these for the rest of what can happen.
namespace key {
inline constexpr int nothing = 0;  ///< The wait is over, or the screen needs drawing again.
inline constexpr int tab = '\t';
inline constexpr int enter = '\n';
inline constexpr int escape = 27;
inline constexpr int backspace = 127;
enum : int {
  up = 0x1000,
  down,
  left,
  right,
  page_up,
  page_down,
  home,
  end,
  back_tab,
  f2,
  pointer,
  wheel,
  stopping,  ///< Ctrl-Z. The program stops at the next read.
  quit,      ///< `q`, a signal or a hang-up. Every later read gives it too.
};
}  // namespace key

/// A column and a line of the terminal.
struct Point {
  int x = 0;
  int y = 0;
};

struct Input {
  int key = key::nothing;
  /// For the pointer, its place. For the wheel, its direction.
  Point at;
  EventKind button = EventKind::move;
};

}  // namespace sapper::cli
