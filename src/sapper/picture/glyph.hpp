#pragma once

#include <algorithm>
#include <array>

#include "sapper/picture/plane.hpp"

namespace sapper::picture {

/// What a glyph may be. The values 0 to 9 are those digits. A note is what a solver or a person puts on a
/// covered cell: odds, a square, a tick.
enum Symbol {
  flag_symbol = 10,
  mine_symbol,
  question_symbol,
  note_symbol,
  slash_symbol,
  other_symbol,
  symbol_count
};

/// The shape of a mark, whatever its size, place and colour.
struct Glyph {
  /// The directions of its outline in 4 by 5 zones, its ink in 6 by 8, and its width over its height.
  static constexpr int directions = 8;
  static constexpr int outline_features = 4 * 5 * directions;
  static constexpr int feature_count = outline_features + 6 * 8 + 1;

  std::array<float, feature_count> features{};
};

/// `ink` is from 0 to 1, and `box` holds the mark.
Glyph glyph_in(const Plane<float>& ink, Rect box);

/// About 0.1 for one mark drawn at two places, and over 0.4 for two digits.
float difference(const Glyph& a, const Glyph& b);

using Chances = std::array<float, symbol_count>;

/// That of the likeliest of 1 to 8.
inline float chance_of_number(const Chances& chances) {
  return *std::max_element(chances.begin() + 1, chances.begin() + 9);
}

/// A network of one hidden layer. `bench/fit_glyphs.cpp` fits it to glyphs that it draws.
struct GlyphNetwork {
  static constexpr int hidden = 96;
  using Hidden = std::array<float, hidden>;

  /// The last row of each holds the biases.
  std::array<Hidden, Glyph::feature_count + 1> first;
  std::array<Chances, hidden + 1> second;

  Hidden hidden_for(const Glyph& glyph) const;
  Chances chances_for(const Hidden& values) const;
};

Chances recognise(const Glyph& glyph);

}  // namespace sapper::picture
