#pragma once

#include <array>

namespace sapper::cli {

enum class Theme { dark, light };

constexpr auto names_of(Theme /*tag*/) { return std::array{"dark", "light"}; }

/// The numbers' inks have the numbers' values.
enum class Ink { plain, one, two, three, four, five, six, seven, eight, faint, good, bad, strong };

/// Those from `cursor` on pick a cell out, and bring an ink of their own.
enum class Paper { none, open, covered, covered_too, cursor, safe, mined, clue, pointed };

struct Look {
  Ink ink = Ink::plain;
  Paper paper = Paper::none;
  bool bold = false;
};

/// A look as one terminal can show it. The colour -1 is the terminal's own.
struct Paint {
  int foreground = -1;
  int background = -1;
  bool bold = false;
  bool dim = false;
  bool reverse = false;
  bool underline = false;
};

/// From this many colours on, the board paints its own background.
inline constexpr int rich_colours = 256;

/// `colours` is how many the terminal has: 0 for none, and 2^24 if it takes red, green and blue directly.
Paint paint_of(Look look, int colours, Theme theme);

}  // namespace sapper::cli
