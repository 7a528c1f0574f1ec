#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "sapper/board/random.hpp"
#include "sapper/picture/colour.hpp"
#include "sapper/picture/plane.hpp"

// Enough of a drawing library to make screenshots of games that do not exist.

namespace sapper::test {

using picture::Area;
using picture::Colour;

inline float between(Random& random, float low, float high) {
  return low + (high - low) * random.below(10'001) / 10'000;
}
inline bool one_in(Random& random, int count) { return random.below(count) == 0; }

inline Colour any_colour(Random& random) {
  const float grey = between(random, 0, 255);
  if (one_in(random, 3)) return {grey, grey, grey};
  return {between(random, 0, 255), between(random, 0, 255), between(random, 0, 255)};
}

inline Colour colour_apart(Random& random, Colour from, float least) {
  Colour colour = any_colour(random);
  while (difference(colour, from) < least) colour = any_colour(random);
  return colour;
}

struct Point {
  float x = 0;
  float y = 0;
};

struct Path {
  std::vector<Point> points;
  bool filled = false;
  /// A share of the pen's width.
  float weight = 1;
  /// Drawn in the second colour.
  bool accent = false;
};

/// Within the unit square.
struct Drawing {
  std::vector<Path> paths;
  /// Both are shares of the height. The pen is that of upright strokes.
  float width = 0.6F;
  float pen = 0.15F;
  /// Level strokes, as a share of upright ones.
  float level_pen = 1;
  float slant = 0;
  bool square_pen = false;
};

class Canvas {
 public:
  Canvas(Size size, Colour ground) : pixels_(size, ground) {}

  Size size() const { return pixels_.size; }

  void fill(Area area, Colour colour, float opacity = 1) {
    for_each_cell(around(area), [&](Cell at) {
      const float across =
          std::min<float>(at.col + 1, area.left + area.width) - std::max<float>(at.col, area.left);
      const float down =
          std::min<float>(at.row + 1, area.top + area.height) - std::max<float>(at.row, area.top);
      blend(at, colour, opacity * std::max(across, 0.F) * std::max(down, 0.F));
    });
  }

  /// Unless `smooth`, each pixel is inked or not.
  void draw(const Drawing& drawing, Point centre, float height, Colour ink, Colour accent,
            bool smooth = true) {
    const Point pen{std::max(0.5F, drawing.pen * height / 2),
                    std::max(0.5F, drawing.pen * drawing.level_pen * height / 2)};
    const float width = std::max(0.F, drawing.width * height - 2 * pen.x);
    for (const Path& path : drawing.paths) {
      const Point nib{pen.x * path.weight, pen.y * path.weight};
      std::vector<Point> points;
      Rect box;
      for (const auto [x, y] : path.points) {
        const float down = (y - 0.5F) * (height - 2 * pen.y);
        const Point at{centre.x + (x - 0.5F) * width - drawing.slant * down, centre.y + down};
        box = box.joined(around({at.x - nib.x - 1, at.y - nib.y - 1, 2 * nib.x + 2, 2 * nib.y + 2}));
        points.push_back({at.x / nib.x, at.y / nib.y});
      }
      for_each_cell(box, [&](Cell at) {
        const float away = distance(points, {(at.col + 0.5F) / nib.x, (at.row + 0.5F) / nib.y}, path.filled,
                                    drawing.square_pen);
        const float cover = std::clamp(0.5F + (1 - away) * std::min(nib.x, nib.y), 0.F, 1.F);
        blend(at, path.accent ? accent : ink, smooth ? cover : std::round(cover));
      });
    }
  }

  void shade(Colour colour, float at_right) {
    for_each_cell(size().bounds(), [&](Cell at) { blend(at, colour, at_right * at.col / size().width); });
  }

  /// Through points that are given in pixels.
  void stroke(const std::vector<Point>& points, float width, Colour ink) {
    for (std::size_t i = 1; i < points.size(); ++i) {
      // At this height, a step of 1 in a drawing is a pixel.
      const float height = 1 + width;
      draw({{{{points[i - 1], points[i]}}}, 1, width / height}, {0.5F, 0.5F}, height, ink, ink);
    }
  }

  Canvas blurred() const {
    return sampled(size(), [](float x, float y) { return Area{x - 0.7F, y - 0.7F, 2.4F, 2.4F}; });
  }

  /// As a photograph: turned by an angle in radians, and narrower at the top by a share.
  Canvas tilted(float angle, float narrowing) const {
    const Point middle{size().width / 2.F, size().height / 2.F};
    return sampled(size(), [&](float x, float y) {
      const float nearness = 1 / (1 + narrowing * (y - middle.y) / size().height);
      const Point from{(x - middle.x) * nearness, (y - middle.y) * nearness};
      return Area{middle.x + from.x * std::cos(angle) - from.y * std::sin(angle),
                  middle.y + from.x * std::sin(angle) + from.y * std::cos(angle), 1, 1};
    });
  }

  /// As a screenshot that has been resized and compressed.
  Canvas worn(float scale, float noise, Random& random) const {
    Canvas result =
        sampled({static_cast<int>(size().width * scale), static_cast<int>(size().height * scale)},
                [&](float x, float y) { return Area{x / scale, y / scale, 1 / scale, 1 / scale}; });
    for (Colour& colour : result.pixels_.values) {
      const float grain = between(random, -noise, noise);
      colour = colour + Colour{grain, grain, grain};
    }
    return result;
  }

  std::vector<std::uint8_t> rgba() const {
    std::vector<std::uint8_t> bytes(pixels_.values.size() * Image::channels, 255);
    const auto byte = [](float level) {
      return static_cast<std::uint8_t>(level < 0 ? 0 : level > 255 ? 255 : level);
    };
    std::uint8_t* next = bytes.data();
    for (const Colour colour : pixels_.values) {
      next[0] = byte(colour.red);
      next[1] = byte(colour.green);
      next[2] = byte(colour.blue);
      next += Image::channels;
    }
    return bytes;
  }

 private:
  template <class AreaOf>
  Canvas sampled(Size to, AreaOf&& area_of) const {
    const std::vector<std::uint8_t> bytes = rgba();
    Canvas result(to, {});
    for_each_cell(to.bounds(), [&](Cell at) {
      result.pixels_[at] = picture::mean_colour({size(), bytes}, area_of(at.col, at.row));
    });
    return result;
  }

  static float distance(const std::vector<Point>& points, Point at, bool filled, bool square) {
    float least = 1e9F;
    bool inside = false;
    for (std::size_t i = 0; i < points.size() - (filled ? 0 : 1); ++i) {
      const Point from{at.x - points[i].x, at.y - points[i].y};
      const Point next = points[i + 1 == points.size() ? 0 : i + 1];
      const Point step{next.x - points[i].x, next.y - points[i].y};
      const float along = std::clamp(
          (from.x * step.x + from.y * step.y) / (step.x * step.x + step.y * step.y + 1e-6F), 0.F, 1.F);
      const float x = from.x - along * step.x;
      const float y = from.y - along * step.y;
      least = std::min(least, square ? std::max(x * x, y * y) : x * x + y * y);
      inside ^= filled && (from.y < 0) != (from.y < step.y) && from.x < from.y * step.x / step.y;
    }
    return inside ? -10 : std::sqrt(least);
  }

  Rect around(Area area) const {
    const auto whole = [](float value) { return static_cast<int>(std::floor(value)); };
    return Rect{whole(area.left), whole(area.top), whole(area.left + area.width) + 1,
                whole(area.top + area.height) + 1}
        .clipped(size().bounds());
  }
  void blend(Cell at, Colour colour, float share) {
    pixels_[at] = pixels_[at] * (1 - share) + colour * share;
  }

  picture::Plane<Colour> pixels_;
};

}  // namespace sapper::test
