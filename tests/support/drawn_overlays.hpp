#pragma once

#include "support/drawn_skins.hpp"

// What people and their programs draw over a board before they post it.

namespace sapper::test {

/// One that shows on every part of the board.
inline Colour pen_for(const Screenshot& shot, Random& random) {
  const std::vector<std::uint8_t> rgba = shot.canvas.rgba();
  std::vector<Colour> grounds;
  for_each_cell(shot.position.size.bounds(), [&](Cell cell) {
    const Tile tile = shot.position[cell];
    if (tile == Tile::covered || tile == number_tile(0))
      grounds.push_back(
          picture::mean_colour({shot.canvas.size(), rgba}, shot.area_of(cell).part(0.4F, 0.4F, 0.2F, 0.2F)));
  });
  for (float least = 90;; least -= 0.1F) {
    const Colour pen = any_colour(random);
    if (std::ranges::all_of(grounds, [&](Colour ground) { return difference(pen, ground) > least; }))
      return pen;
  }
}

inline void draw_mouse_path(Screenshot& shot, Random& random) {
  std::vector<Point> points(8);
  for (Point& point : points) {
    point = {shot.area.left + between(random, 0, shot.area.width),
             shot.area.top + between(random, 0, shot.area.height)};
  }
  shot.canvas.stroke(points, between(random, 1.2F, 2.2F), pen_for(shot, random));
}

/// Around a few cells, by hand.
inline void draw_ring(Screenshot& shot, Random& random) {
  const float pitch = shot.area_of({}).width;
  const Point centre = shot.centre_of(shot.position.size.cell(random.below(shot.position.size.area())));
  const Point radius{pitch * between(random, 1, 2.5F), pitch * between(random, 1, 2.5F)};
  std::vector<Point> points;
  for (int step = 0; step <= 22; ++step)
    points.push_back(
        {centre.x + radius.x * std::cos(0.3F * step), centre.y + radius.y * std::sin(0.3F * step)});
  shot.canvas.stroke(points, pitch * between(random, 0.08F, 0.2F), pen_for(shot, random));
}

/// `draw` is given each covered cell's centre and height.
template <class Draw>
void on_covered_cells(Screenshot& shot, int percent, Random& random, Draw&& draw) {
  for_each_cell(shot.position.size.bounds(), [&](Cell cell) {
    if (shot.position[cell] == Tile::covered && random.below(100) < percent)
      draw(shot.centre_of(cell), shot.area_of(cell).height);
  });
}

inline void draw_dots(Screenshot& shot, Random& random) {
  const std::array pens{pen_for(shot, random), pen_for(shot, random)};
  on_covered_cells(shot, 20 + random.below(100), random, [&](Point centre, float pitch) {
    shot.canvas.stroke({centre, centre}, 0.27F * pitch, pens[random.below(2)]);
  });
}

inline void draw_odds(Screenshot& shot, Random& random) {
  const Colour pen = pen_for(shot, random);
  GlyphMaker maker(random);
  on_covered_cells(shot, 20 + random.below(100), random, [&](Point centre, float pitch) {
    const int digits = one_in(random, 5) ? 1 : 2;
    for (int place = 0; place < digits; ++place) {
      const Point at{centre.x + (place - (digits - 1) / 2.F) * 0.28F * pitch, centre.y};
      shot.canvas.draw(maker.make(random.below(10)), at, 0.32F * pitch, pen, pen);
    }
  });
}

inline void draw_tints(Screenshot& shot, Random& random) {
  const Colour tint = pen_for(shot, random);
  on_covered_cells(shot, 8, random, [&](Point centre, float pitch) {
    shot.canvas.fill({centre.x - pitch / 2, centre.y - pitch / 2, pitch, pitch}, tint, 0.4F);
  });
}

/// As phones have, to switch between opening and flagging.
inline void draw_button(Screenshot& shot, Random& random) {
  const float pitch = shot.area_of({}).width;
  const Point left{shot.area.left + between(random, pitch, shot.area.width - 3 * pitch),
                   shot.area.top + between(random, pitch, shot.area.height - pitch)};
  const Point right{left.x + 1.4F * pitch, left.y};
  const Colour ground = any_colour(random);
  const Colour ink = colour_apart(random, ground, 80);
  shot.canvas.stroke({left, right}, 1.6F * pitch, ink);
  shot.canvas.stroke({left, right}, 1.6F * pitch - 2, ground);
  shot.canvas.draw(GlyphMaker(random).make(picture::mine_symbol), left, 0.7F * pitch, ink, ink);
  shot.canvas.draw(GlyphMaker(random).make(picture::flag_symbol), right, 0.7F * pitch, ink, ink);
}

inline void photograph(Screenshot& shot, Random& random) {
  const float angle = between(random, -0.07F, 0.07F);
  shot.canvas = shot.canvas.tilted(angle, between(random, -0.08F, 0.08F));
}

/// As a lost game does. Returns those that had no flag.
inline std::vector<Cell> show_mines(Screenshot& shot, Random& random) {
  const Colour pen = pen_for(shot, random);
  const Drawing mine = GlyphMaker(random).make(picture::mine_symbol);
  std::vector<Cell> shown;
  for_each_cell(shot.position.size.bounds(), [&](Cell cell) {
    if (shot.position[cell] != Tile::covered || !shot.layout.is_mine(cell)) return;
    shot.canvas.draw(mine, shot.centre_of(cell), 0.62F * shot.area_of(cell).height, pen, pen);
    shown.push_back(cell);
  });
  return shown;
}

}  // namespace sapper::test
