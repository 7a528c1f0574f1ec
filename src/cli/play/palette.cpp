#include "cli/play/palette.hpp"

#include <utility>

namespace sapper::cli {
namespace {

/// In the order of `Ink` and of `Paper`.
struct Palette {
  std::array<int, 13> inks;
  std::array<int, 9> papers;
};

// These are among the 240 colours that are the same in every terminal, so true colour shows them exactly.
constexpr Palette dark_palette{{-1, 75, 114, 210, 141, 215, 80, 255, 250, 245, 114, 210, 231},
                               {-1, 234, 239, 238, 220, 28, 124, 25, 94}};
constexpr Palette light_palette{{-1, 26, 28, 160, 55, 88, 30, 16, 241, 242, 28, 160, 16},
                                {-1, 255, 250, 251, 220, 120, 217, 117, 223}};
// The user chose these 16 to be legible on their own background, so that is left alone.
constexpr Palette basic_palette{{-1, 12, 2, 9, 5, 3, 6, -1, -1, -1, 2, 9, -1},
                                {-1, -1, -1, -1, -1, 2, 1, 6, 3}};

int as_rgb(int colour) {
  constexpr int first_of_cube = 16;
  constexpr int first_grey = 232;
  if (colour < 0) return colour;
  if (colour >= first_grey) return 0x010101 * (8 + 10 * (colour - first_grey));
  const auto level = [&](int place) {
    const int step = (colour - first_of_cube) / place % 6;
    return step == 0 ? 0 : 55 + 40 * step;
  };
  // The lowest eight values still name the basic colours, so black is written as all but black.
  return colour == first_of_cube ? 0x080808 : level(36) << 16 | level(6) << 8 | level(1);
}

Paint rich_paint(Look look, Theme theme, bool direct) {
  constexpr int black = 16;
  const Palette& palette = theme == Theme::dark ? dark_palette : light_palette;
  const Ink ink = look.paper > Paper::cursor ? Ink::strong : look.ink;
  const int foreground = look.paper == Paper::cursor ? black : palette.inks[std::to_underlying(ink)];
  const int background = palette.papers[std::to_underlying(look.paper)];
  return {direct ? as_rgb(foreground) : foreground, direct ? as_rgb(background) : background, look.bold};
}

}  // namespace

Paint paint_of(Look look, int colours, Theme theme) {
  if (colours >= rich_colours) return rich_paint(look, theme, colours >= 1 << 24);
  if (look.paper == Paper::cursor) return {.bold = true, .reverse = true};
  const bool marked = look.paper > Paper::cursor;
  if (colours < 8)
    return {.bold = look.bold || marked, .dim = look.ink == Ink::faint && !marked, .underline = marked};
  if (marked) return {0, basic_palette.papers[std::to_underlying(look.paper)]};
  const int ink = basic_palette.inks[std::to_underlying(look.ink)];
  const bool too_bright = ink >= colours;
  return {too_bright ? ink - 8 : ink, -1, look.bold || too_bright, look.ink == Ink::faint};
}

}  // namespace sapper::cli
