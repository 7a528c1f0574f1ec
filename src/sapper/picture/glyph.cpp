#include "sapper/picture/glyph.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace sapper::picture {
namespace {

constexpr Size glyph_size{12, 16};

/// With a border of one, for the outline.
Plane<float> stretched(const Plane<float>& ink, Rect box) {
  // A bare stroke is not to become a block.
  const float width = std::max<float>(box.width(), 0.55F * box.height());
  const float left = (box.left + box.right - width) / 2;
  const Rect inked = box.grown(1).clipped(ink.size.bounds());
  const auto inside = [&](int x, int y) { return inked.contains({x, y}) ? ink[{x, y}] : 0; };
  const int samples = box.height() > 2 * glyph_size.height ? 3 : box.height() > glyph_size.height ? 2 : 1;
  Plane<float> result({glyph_size.width + 4, glyph_size.height + 4});
  for_each_cell({0, 0, samples * glyph_size.width, samples * glyph_size.height}, [&](Cell at) {
    const float x = left + (at.col + 0.5F) * width / (samples * glyph_size.width) - 0.5F;
    const float y = box.top + (at.row + 0.5F) * box.height() / (samples * glyph_size.height) - 0.5F;
    const int col = static_cast<int>(std::floor(x));
    const int row = static_cast<int>(std::floor(y));
    const auto between = [&](int line) {
      return inside(col, line) * (col + 1 - x) + inside(col + 1, line) * (x - col);
    };
    result[{at.col / samples + 2, at.row / samples + 2}] +=
        (between(row) * (row + 1 - y) + between(row + 1) * (y - row)) / (samples * samples);
  });
  return result;
}

/// Shares an edge between the two nearest of eight directions, and the four nearest zones.
void add_outline(Glyph& glyph, float x, float y, float dx, float dy) {
  const float wide = std::abs(dx);
  const float high = std::abs(dy);
  if (wide + high < 0.02F) return;
  const int straight = wide > high ? (dx > 0 ? 0 : 1) : (dy > 0 ? 2 : 3);
  const int slanted = 4 + (dx > 0 ? 0 : 1) + (dy > 0 ? 0 : 2);
  x = std::clamp(x * 4 - 0.5F, 0.F, 2.999F);
  y = std::clamp(y * 5 - 0.5F, 0.F, 3.999F);
  const Cell first{static_cast<int>(x), static_cast<int>(y)};
  for_each_cell({first.col, first.row, first.col + 2, first.row + 2}, [&](Cell zone) {
    const float share = (1 - std::abs(zone.col - x)) * (1 - std::abs(zone.row - y));
    float* bins = &glyph.features[(zone.row * 4 + zone.col) * Glyph::directions];
    bins[straight] += share * std::abs(wide - high);
    bins[slanted] += share * 1.41F * std::min(wide, high);
  });
}

const GlyphNetwork& fitted_network() {
  static constexpr std::int16_t hundredths[] = {
#include "sapper/picture/glyph_weights.inc"
  };
  static_assert(std::size(hundredths) == sizeof(GlyphNetwork) / sizeof(float));
  static constexpr GlyphNetwork network = [] {
    GlyphNetwork weights{};
    const std::int16_t* next = hundredths;
    for (auto& row : weights.first) std::ranges::generate(row, [&] { return *next++ / 100.F; });
    for (auto& row : weights.second) std::ranges::generate(row, [&] { return *next++ / 100.F; });
    return weights;
  }();
  return network;
}

}  // namespace

Glyph glyph_in(const Plane<float>& ink, Rect box) {
  const Plane<float> shape = stretched(ink, box);
  Glyph glyph;
  for_each_cell(shape.size.bounds().grown(-1), [&](Cell at) {
    const auto [x, y] = at;
    add_outline(glyph, (x - 1.5F) / glyph_size.width, (y - 1.5F) / glyph_size.height,
                shape[{x + 1, y}] - shape[{x - 1, y}], shape[{x, y + 1}] - shape[{x, y - 1}]);
  });
  for (int i = 0; i < Glyph::outline_features; ++i) glyph.features[i] = std::sqrt(glyph.features[i] / 8);
  for_each_cell(glyph_size.bounds(), [&](Cell at) {
    glyph.features[Glyph::outline_features + at.row / 2 * 6 + at.col / 2] +=
        shape[{at.col + 2, at.row + 2}] / 4;
  });
  glyph.features.back() = std::min(2.F, 1.F * box.width() / box.height());
  return glyph;
}

float difference(const Glyph& a, const Glyph& b) {
  float apart = 0;
  float whole = 1e-6F;
  for (int i = 0; i < Glyph::feature_count; ++i) {
    apart += (a.features[i] - b.features[i]) * (a.features[i] - b.features[i]);
    whole += a.features[i] * a.features[i] + b.features[i] * b.features[i];
  }
  return std::sqrt(2 * apart / whole);
}

GlyphNetwork::Hidden GlyphNetwork::hidden_for(const Glyph& glyph) const {
  Hidden values = first.back();
  for (int i = 0; i < Glyph::feature_count; ++i) {
    for (int unit = 0; unit < hidden; ++unit) values[unit] += glyph.features[i] * first[i][unit];
  }
  for (float& value : values) value = std::max(value, 0.F);
  return values;
}

Chances GlyphNetwork::chances_for(const Hidden& values) const {
  Chances chances = second.back();
  for (int unit = 0; unit < hidden; ++unit) {
    for (int symbol = 0; symbol < symbol_count; ++symbol)
      chances[symbol] += values[unit] * second[unit][symbol];
  }
  const float most = std::ranges::max(chances);
  for (float& chance : chances) chance = std::exp(chance - most);
  const float sum = std::accumulate(chances.begin(), chances.end(), 0.F);
  for (float& chance : chances) chance /= sum;
  return chances;
}

Chances recognise(const Glyph& glyph) {
  return fitted_network().chances_for(fitted_network().hidden_for(glyph));
}

}  // namespace sapper::picture
