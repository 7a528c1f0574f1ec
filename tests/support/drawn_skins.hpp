#pragma once

#include <string>

#include "sapper/board/deal.hpp"
#include "sapper/game/game.hpp"
#include "support/drawn_glyphs.hpp"

namespace sapper::test {

struct Played {
  Layout layout;
  Position position;
};

/// A game that is partly played, with flags on some of the mines beside its numbers.
inline Played partly_played(Board board, Random& random) {
  const Layout layout = deal({board, Start::opening, board.size.centre(), random.bits()}).value();
  Game game(layout);
  game.open(board.size.centre());
  for (int clicks = random.below(1 + board.size.area() / 12); clicks > 0; --clicks) {
    if (const Cell cell = board.size.cell(random.below(board.size.area())); !layout.is_mine(cell))
      game.open(cell);
  }
  if (game.over()) return partly_played(board, random);
  Position position = game.position();
  const int percent_flagged = random.below(100);
  for_each_cell(board.size.bounds(), [&](Cell cell) {
    bool seen = false;
    for_each_neighbour(board.size, cell, [&](Cell other) { seen |= is_number(position[other]); });
    if (seen && layout.is_mine(cell) && random.below(100) < percent_flagged) position[cell] = Tile::flag;
  });
  return {layout, position};
}

struct Screenshot : Played {
  Canvas canvas;
  /// Of the board.
  Area area;

  Area area_of(Cell cell) const {
    const auto [width, height] = position.size;
    return area.part(1.F * cell.col / width, 1.F * cell.row / height, 1.F / width, 1.F / height);
  }
  Point centre_of(Cell cell) const {
    const Area centre = area_of(cell).part(0.5F, 0.5F, 0, 0);
    return {centre.left, centre.top};
  }
};

/// The look of a Minesweeper that nobody has written.
class Skin {
 public:
  enum class Style { bevelled, tiled, chequered, ruled, lineless };

  Skin(Style style, Random& random) : style_(style), open_(any_colour(random)) {
    if (style == Style::bevelled) open_ = open_ * 0.55F + Colour{55, 55, 55};
    covered_ = style == Style::bevelled && one_in(random, 2) ? open_ : colour_apart(random, open_, 35);
    do page_ = colour_apart(random, open_, 20);
    while (difference(page_, covered_) < 20);
    text_ = page_.luma() > 128 ? Colour{} : Colour{255, 255, 255};
    GlyphMaker maker(random);
    const bool one_colour = one_in(random, 4);
    for (int symbol = 0; symbol <= picture::flag_symbol; ++symbol) {
      drawings_[symbol] = maker.make(symbol);
      const bool flag = symbol == picture::flag_symbol;
      inks_[symbol] =
          one_colour && symbol > 0 && !flag ? inks_[0] : colour_apart(random, flag ? covered_ : open_, 65);
      if (!flag) segments_[symbol] = maker.digital(symbol);
    }
    glyph_height_ = between(random, 0.5F, 0.66F);
    gap_ = between(random, 0.03F, 0.08F);
  }

  /// A window with a counter and a clock, among lines of text.
  Screenshot screenshot(const Played& played, Size screen, float pitch, Random& random) const {
    const Position& position = played.position;
    Canvas canvas(screen, {240, 240, 240});
    for (float y = 12; y < screen.height; y += 19) {
      const float end = between(random, 0, std::min(400, screen.width));
      for (float x = 10; x < end; x += between(random, 7, 12)) {
        canvas.draw(GlyphMaker(random).make(picture::other_symbol), {x, y}, 9, {}, {});
      }
    }
    const Point room{pitch * position.size.width, pitch * position.size.height};
    const Area board{between(random, pitch, screen.width - room.x - pitch),
                     between(random, 3 * pitch, screen.height - room.y - pitch), room.x, room.y};
    canvas.fill(
        {board.left - 0.7F * pitch, board.top - 2.7F * pitch, room.x + 1.4F * pitch, room.y + 3.4F * pitch},
        page_);
    const int left = position.mines - static_cast<int>(std::ranges::count(position.tiles, Tile::flag));
    draw_display(canvas, left, {board.left + 0.5F * pitch, board.top - 1.4F * pitch}, 1.2F * pitch);
    draw_display(canvas, random.below(300), {board.left + room.x - 2.2F * pitch, board.top - 1.4F * pitch},
                 1.2F * pitch);
    for_each_cell(position.size.bounds(), [&](Cell cell) {
      draw_cell(canvas, {board.left + cell.col * pitch, board.top + cell.row * pitch, pitch, pitch},
                position[cell], (cell.col + cell.row) % 2 == 0);
    });
    return {played, std::move(canvas), board};
  }

 private:
  void draw_display(Canvas& canvas, int value, Point first, float height) const {
    for (const char digit : std::to_string(1000 + value).substr(1)) {
      canvas.draw(segments_[digit - '0'], first, height, text_, text_);
      first.x += 0.75F * height;
    }
  }

  void draw_cell(Canvas& canvas, Area cell, Tile tile, bool even) const {
    const Colour colour = is_open(tile) ? open_ : covered_;
    const Colour shade = colour.luma() > 100 ? Colour{} : Colour{255, 255, 255};
    const float gap = std::max(gap_, 0.7F / cell.width);
    canvas.fill(style_ == Style::tiled ? cell.part(gap, gap, 1 - 2 * gap, 1 - 2 * gap)
                                       : cell.part(0, 0, 1.04F, 1.04F),
                colour);
    if (style_ == Style::chequered && even) canvas.fill(cell, shade, 0.07F);
    if (style_ == Style::bevelled && !is_open(tile)) {
      for (const Area side : {cell.part(0, 0, 1, 0.12F), cell.part(0, 0, 0.12F, 1)})
        canvas.fill(side, {255, 255, 255}, 0.6F);
      for (const Area side : {cell.part(0, 0.88F, 1, 0.12F), cell.part(0.88F, 0, 0.12F, 1)})
        canvas.fill(side, {}, 0.4F);
    } else if (style_ == Style::bevelled || style_ == Style::ruled) {
      for (const Area side : {cell.part(0, 0, 1, gap), cell.part(0, 0, gap, 1)})
        canvas.fill(side, shade, 0.3F);
    }
    if (tile == Tile::covered || tile == number_tile(0)) return;
    const int symbol = tile == Tile::flag ? picture::flag_symbol : number_of(tile);
    canvas.draw(drawings_[symbol], {cell.left + cell.width / 2, cell.top + cell.height / 2},
                glyph_height_ * cell.height, inks_[symbol], inks_[symbol]);
  }

  Style style_;
  Colour open_;
  Colour covered_;
  Colour page_;
  Colour text_;
  std::array<Drawing, picture::flag_symbol + 1> drawings_;
  std::array<Colour, picture::flag_symbol + 1> inks_;
  std::array<Drawing, 10> segments_;
  float glyph_height_ = 0;
  float gap_ = 0;
};

/// Each seed has a skin, a board and a scale of its own. A third of them are resized and noisy.
inline Screenshot any_screenshot(std::uint64_t seed, Size most_cells, std::optional<Skin::Style> style = {}) {
  Random random(seed);
  const Size size{8 + random.below(most_cells.width - 7), 8 + random.below(most_cells.height - 7)};
  const Played played = partly_played({size, size.area() / (5 + random.below(3))}, random);
  const float pitch = between(random, 16, 28);
  const Size screen{static_cast<int>(pitch * (size.width + 4)), static_cast<int>(pitch * (size.height + 6))};
  Screenshot shot = Skin(style.value_or(static_cast<Skin::Style>(seed % 4)), random)
                        .screenshot(played, screen, pitch, random);
  if (seed % 3 != 0) return shot;
  const float scale = between(random, 0.8F, 1.3F);
  const auto [left, top, width, height] = shot.area;
  return {
      played, shot.canvas.worn(scale, 3, random), {left * scale, top * scale, width * scale, height * scale}};
}

}  // namespace sapper::test
