#pragma once

#include <numbers>
#include <string_view>

#include "sapper/picture/glyph.hpp"
#include "support/canvas.hpp"

namespace sapper::test {

/// Invents a typeface, and a way to draw each symbol in it.
class GlyphMaker {
 public:
  explicit GlyphMaker(Random& random)
      : random_(random), roundness_(one_in(random, 3) ? any(0.25F, 0.6F) : any(0.7F, 1)) {
    face_.pen = one_in(random, 3) ? any(0.07F, 0.14F) : any(0.12F, 0.31F);
    face_.width = std::max(any(0.5F, 0.85F), face_.pen * any(2.6F, 3.5F));
    face_.level_pen = std::min(any(0.55F, 1.1F), 0.21F / face_.pen);
    face_.slant = one_in(random, 7) ? any(0, 0.2F) : 0;
    face_.square_pen = one_in(random, 2);
  }

  /// `symbol` is a `picture::Symbol`.
  Drawing make(int symbol) {
    drawing_ = face_;
    constexpr std::array makers{
        &GlyphMaker::zero,     &GlyphMaker::one,  &GlyphMaker::two,   &GlyphMaker::three,
        &GlyphMaker::four,     &GlyphMaker::five, &GlyphMaker::six,   &GlyphMaker::seven,
        &GlyphMaker::eight,    &GlyphMaker::nine, &GlyphMaker::flag,  &GlyphMaker::mine,
        &GlyphMaker::question, &GlyphMaker::note, &GlyphMaker::slash, &GlyphMaker::other};
    (this->*makers[symbol])();
    return drawing_;
  }

  /// A digit of seven segments.
  Drawing digital(int digit) {
    constexpr std::array<std::string_view, 10> lit{"abcdef", "bc",     "abged", "abgcd",   "fgbc",
                                                   "afgcd",  "afgedc", "abc",   "abcdefg", "abfgcd"};
    constexpr std::array<std::array<Point, 2>, 7> ends{{{{{0, 0}, {1, 0}}},
                                                        {{{1, 0}, {1, 0.5F}}},
                                                        {{{1, 0.5F}, {1, 1}}},
                                                        {{{0, 1}, {1, 1}}},
                                                        {{{0, 0.5F}, {0, 1}}},
                                                        {{{0, 0}, {0, 0.5F}}},
                                                        {{{0, 0.5F}, {1, 0.5F}}}}};
    drawing_ = {.width = any(0.48F, 0.62F), .pen = any(0.09F, 0.16F), .slant = face_.slant};
    const float gap = any(0, 0.24F);
    for (const char segment : lit[digit]) {
      const auto [a, b] = ends[segment - 'a'];
      const Point in{(b.x - a.x) * gap, (b.y - a.y) * gap};
      stroke({{a.x + in.x, a.y + in.y}, {b.x - in.x, b.y - in.y}});
    }
    return drawing_;
  }

 private:
  using Points = std::vector<Point>;

  float any(float low, float high) { return between(random_, low, high); }
  bool sometimes(int count) { return one_in(random_, count); }
  bool blocky() const { return roundness_ < 0.6F; }
  Path& stroke(Points points) { return drawing_.paths.emplace_back(Path{std::move(points)}); }
  Path& solid(Points points) { return drawing_.paths.emplace_back(Path{std::move(points), true, 0.4F}); }
  void go_on(const Points& points) {
    std::ranges::copy(points, std::back_inserter(drawing_.paths.back().points));
  }

  /// Part of the oval in a box, in degrees against the clock from the right.
  Points arc(Point least, Point most, float from, float to) const {
    const int steps = 2 + static_cast<int>(std::abs(to - from) / 28);
    const auto bent = [&](float value) {
      return (1 + std::copysign(std::pow(std::abs(value), roundness_), value)) / 2;
    };
    Points points;
    for (int i = 0; i <= steps; ++i) {
      const float angle = (from + (to - from) * i / steps) * std::numbers::pi_v<float> / 180;
      points.push_back({least.x + (most.x - least.x) * bent(std::cos(angle)),
                        most.y - (most.y - least.y) * bent(std::sin(angle))});
    }
    return points;
  }

  void zero() { stroke(arc({0, 0}, {1, 1}, 0, 360)); }

  void one() {
    const bool base = sometimes(2);
    const float stem = base ? any(0.5F, 0.56F) : 1;
    drawing_.width =
        std::max(drawing_.pen * 1.7F, drawing_.width * (base ? any(0.65F, 1) : any(0.45F, 0.75F)));
    stroke({{stem, 0}, {stem, 1}});
    if (base) stroke({{0, 1}, {1, 1}});
    if (!base && sometimes(5)) return;
    const Point nose{any(0, 0.15F), any(0.03F, 0.33F)};
    sometimes(4) ? solid({{stem, 0}, nose, {stem, nose.y}}) : stroke({{stem, 0}, nose});
  }

  void two() {
    const float waist = any(0.45F, 0.6F);
    stroke(arc({any(0, 0.08F), 0}, {any(0.9F, 1), waist}, any(135, 190),
               blocky() && sometimes(2) ? -80 : any(-50, -20)));
    if (sometimes(2)) go_on({{any(0, 0.25F), any(waist + 0.05F, 0.85F)}});
    go_on({{0, 1}, {1, 1}});
    if (sometimes(6)) go_on({{1, 0.85F}});
  }

  void three() {
    const float waist = any(0.42F, 0.52F);
    const float tongue = any(0.25F, 0.5F);
    if (sometimes(5)) {
      stroke({{0.05F, 0}, {0.95F, 0}, {tongue, waist}});
    } else {
      stroke(arc({any(0, 0.08F), 0}, {any(0.88F, 1), waist}, any(125, 175), -90));
      go_on({{tongue, waist}});
    }
    go_on(arc({0, waist}, {1, 1}, 90, any(-175, -125)));
  }

  void four() {
    const bool open = sometimes(3);
    const float stem = open && sometimes(3) ? 1 : any(0.68F, 0.86F);
    const float bar = open ? any(0.42F, 0.7F) : any(0.62F, 0.78F);
    stroke({{stem, open && sometimes(3) ? any(0, 0.4F) : 0}, {stem, 1}});
    stroke({{open ? any(0, 0.4F) : stem - any(0, 0.12F), 0}, {0, bar - any(0, 0.05F)}, {0, bar}, {1, bar}})
        .weight = any(0.75F, 1);
    if (sometimes(10)) stroke({{stem - 0.25F, 1}, {1, 1}});
  }

  void five() {
    const float waist = any(0.34F, 0.5F);
    const float left = blocky() ? 0 : any(0, 0.22F);
    stroke({{any(0.85F, 1), 0}, {left, 0}, {left / 2, waist + (blocky() ? 0 : 0.07F)}});
    go_on(arc({0, waist}, {1, 1}, 110, any(-170, -125)));
  }

  void six() {
    const float waist = any(0.34F, 0.5F);
    stroke(arc({0, waist}, {1, 1}, 0, 360));
    sometimes(5) ? stroke({{any(0.55F, 0.75F), 0}})
                 : stroke(arc({0, 0}, {any(1, 1.3F), any(0.6F, 1.1F)}, any(45, 80), 180));
    go_on({{0, (1 + waist) / 2}});
  }

  void seven() {
    stroke({{0, sometimes(4) ? 0.18F : 0}, {0, 0}, {1, 0}, {1, any(0, 0.2F)}});
    const float foot = any(0.2F, 0.55F);
    if (sometimes(2)) go_on({{foot + 0.1F, any(0.55F, 0.75F)}});
    go_on({{foot, 1}});
  }

  void eight() {
    const float waist = any(0.43F, 0.52F);
    const float narrower = any(0, 0.1F);
    stroke(arc({narrower, 0}, {1 - narrower, waist}, 0, 360));
    stroke(arc({0, waist}, {1, 1}, 0, 360));
  }

  void nine() {
    six();
    for (Path& path : drawing_.paths) {
      for (Point& point : path.points) point = {1 - point.x, 1 - point.y};
    }
  }

  void flag() {
    drawing_ = {
        .width = any(0.65F, 1.05F), .pen = any(0.05F, 0.15F), .slant = sometimes(4) ? any(-0.35F, 0.35F) : 0};
    const bool base = sometimes(2);
    const float pole = base ? any(0.1F, 0.5F) : 0;
    const float hem = any(0.42F, 0.68F);
    const float tip = any(0.85F, 1);
    stroke({{pole, 0}, {pole, 1}});
    if (base) {
      const float half = any(std::min(pole, 0.3F), 0.5F);
      const float top = any(0.75F, 0.97F);
      solid({{pole - half, 1},
             {pole + half, 1},
             {pole + half * any(0.3F, 1), (1 + top) / 2},
             {pole, top},
             {pole - half * any(0.3F, 1), (1 + top) / 2}});
    }
    const float wave = any(0, 0.13F);
    const float middle = (pole + tip) / 2;
    Path& cloth = sometimes(3) ? solid({{pole, 0},
                                        {middle, 0},
                                        {middle + 0.05F, wave},
                                        {tip, wave},
                                        {sometimes(4) ? middle : tip, hem / 2},
                                        {tip, hem + wave},
                                        {middle, hem + wave},
                                        {middle - 0.05F, hem},
                                        {pole, hem}})
                               : solid({{pole, 0}, {tip, hem * any(0.35F, 0.8F)}, {pole, hem}});
    cloth.accent = true;
    if (sometimes(12)) cloth = {cloth.points, false, 1, true};
    if (!sometimes(base ? 2 : 6)) return;
    for (Path& path : drawing_.paths) {
      for (Point& point : path.points) point.x = 1 - point.x;
    }
  }

  void mine() {
    drawing_ = {.width = 1, .pen = any(0.06F, 0.18F)};
    const int spikes = std::array{0, 4, 6, 8, 8, 8, 12}[random_.below(7)];
    const float radius = spikes == 0 ? any(0.4F, 0.5F) : any(0.27F, 0.43F);
    const auto on_circle = [](float share, float reach) {
      return Point{0.5F + reach * std::cos(share * 2 * std::numbers::pi_v<float>),
                   0.5F + reach * std::sin(share * 2 * std::numbers::pi_v<float>)};
    };
    solid({});
    for (int i = 0; i < 14; ++i) go_on({on_circle(i / 14.F, radius)});
    const float shorter = any(0.42F, 0.5F);
    for (int i = 0; i < spikes; ++i)
      stroke({{0.5F, 0.5F}, on_circle(1.F * i / spikes, i % 2 == 0 ? 0.5F : shorter)});
    if (spikes == 0 && sometimes(2)) stroke({{0.5F, 0.5F}, on_circle(any(0.72F, 0.9F), 0.62F)});
    if (sometimes(3)) return;
    const Point gleam{any(0.33F, 0.45F), any(0.3F, 0.42F)};
    drawing_.paths.push_back({{gleam, gleam}, false, any(0.12F, 0.28F) / drawing_.pen, true});
  }

  void question() {
    drawing_.pen = std::min(drawing_.pen, 0.2F);
    stroke(arc({0, 0}, {1, any(0.4F, 0.5F)}, any(140, 190), -50));
    go_on({{0.48F, 0.54F}, {0.48F, 0.78F - drawing_.pen}});
    if (!sometimes(6)) stroke({{0.48F, 0.98F}, {0.48F, 1}}).weight = 1.1F;
  }

  /// What solvers and people put on covered cells: odds, a square, a tick.
  void note() {
    if (sometimes(4)) {
      drawing_ = {.width = any(0.9F, 1.1F), .pen = any(0.05F, 0.2F), .square_pen = sometimes(2)};
      solid({{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    } else if (sometimes(6)) {
      drawing_ = {.width = any(0.9F, 1.3F), .pen = any(0.1F, 0.25F)};
      stroke({{0, any(0.45F, 0.65F)}, {any(0.3F, 0.4F), 1}, {1, 0}});
    } else {
      figure(sometimes(4) ? 3 : 2);
    }
  }

  void figure(int digits) {
    const float gap = face_.pen / face_.width + any(0.1F, 0.35F);
    Drawing all = face_;
    all.width = face_.width * (digits + 0.15F);
    for (int place = 0; place < digits; ++place) {
      for (Path& path : make(random_.below(10)).paths) {
        for (Point& point : path.points)
          point.x = (point.x + place * (1 + gap)) / (digits + (digits - 1) * gap);
        all.paths.push_back(std::move(path));
      }
    }
    drawing_ = all;
  }

  void slash() {
    drawing_ = {.width = any(0.34F, 0.6F), .pen = any(0.06F, 0.15F)};
    stroke({{1, 0}, {0, 1}});
  }

  /// Letters, pointers, frames and scribbles. A pair of digits is a point, in quarters.
  void other() {
    constexpr std::array<std::string_view, 24> figures{"40000444 0232",
                                                       "400004 0232",
                                                       "0004 4044 0242",
                                                       "000444",
                                                       "0400224044",
                                                       "04004440",
                                                       "0040 2024",
                                                       "0004 400244",
                                                       "0044 4004",
                                                       "042044 1333",
                                                       "002440",
                                                       "0014223440",
                                                       "002240 2224",
                                                       "0003143443 4340",
                                                       "40100103143444",
                                                       "0004 01304144",
                                                       "2024 0242",
                                                       "0040440400",
                                                       "021440",
                                                       "0004 003041433404",
                                                       "0242 0040 0444",
                                                       "0004 0030413202 2244",
                                                       "024241301001031444",
                                                       "1014 3034 0141 0343"};
    drawing_.width = any(0.6F, 1.1F);
    if (sometimes(4)) {
      drawing_ = {.width = any(0.55F, 0.75F), .pen = any(0.04F, 0.1F)};
      Points arrow{{0, 0},         {0, 0.85F},     {0.3F, 0.66F}, {0.55F, 1},
                   {0.75F, 0.94F}, {0.55F, 0.62F}, {1, 0.62F},    {0, 0}};
      // It lies anywhere, and so is often cut by the cell's edge.
      const Point shift{any(-0.4F, 0.7F), any(-0.3F, 0.7F)};
      for (Point& point : arrow) point = {point.x + shift.x, point.y + shift.y};
      solid(arrow).accent = true;
      stroke(arrow);
    } else if (sometimes(4)) {
      drawing_.width = any(0.8F, 1.6F);
      for (int i = 2 + random_.below(3); i > 0; --i)
        stroke({{any(0, 1), any(0, 1)}, {any(0, 1), any(0, 1)}, {any(0, 1), any(0, 1)}}).filled =
            sometimes(4);
    } else {
      stroke({});
      for (std::string_view rest = figures[random_.below(figures.size())]; !rest.empty();
           rest.remove_prefix(rest[0] == ' ' ? 1 : 2)) {
        rest[0] == ' ' ? void(stroke({})) : go_on({{(rest[0] - '0') / 4.F, (rest[1] - '0') / 4.F}});
      }
    }
  }

  Random& random_;
  float roundness_;
  Drawing face_;
  Drawing drawing_;
};

}  // namespace sapper::test
