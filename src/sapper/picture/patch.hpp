#pragma once

#include <array>
#include <optional>

#include "sapper/picture/colour.hpp"
#include "sapper/picture/glyph.hpp"

namespace sapper::picture {

/// What a cell looks like apart from its mark, which is what tells covered from open.
struct Rim {
  Colour ground;
  /// The left, top, right and bottom sides, each at its edge and further in.
  std::array<Colour, 8> sides;
  /// Which of `sides` lie beyond the picture or under the glyph, a bit for each.
  std::uint8_t unseen = 0;

  /// How much lighter it is at the left and top than at the right and bottom, as a raised tile is.
  float relief() const;
};

/// In levels of grey.
float difference(const Rim& a, const Rim& b);

/// What is seen in one cell.
struct Patch {
  Rim rim;
  std::optional<Glyph> glyph;
  /// Of the glyph. Its contrast is in levels of grey, and its height a share of the cell's.
  Colour ink;
  float contrast = 0;
  float height = 0;
  /// Of the glyph too, by `Axis`, as shares of the cell.
  std::array<float, 2> centre{};
  /// Whether the glyph lies clear of the edges of the window that it was seen through.
  bool whole = false;
};

/// Which colour around a mark is taken for the ground.
enum class Ground { commonest, second };

/// A mark is looked for within `inset`, a share of the cell at each side.
Patch read_patch(const Image& image, Area cell, float inset, Ground ground = Ground::commonest);

}  // namespace sapper::picture
