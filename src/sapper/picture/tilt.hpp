#pragma once

#include <optional>

#include "sapper/picture/colour.hpp"

namespace sapper::picture {

/// How a photograph's lines lean. Places are in pixels from the picture's centre.
struct Tilt {
  /// By `Axis`: the slope of the line through the centre that is crossed along it, and how much that slope
  /// grows with each pixel, where lines run together.
  std::array<float, 2> slope{};
  std::array<float, 2> fan{};

  /// Where a place of the straight picture lies in the photograph.
  std::array<float, 2> source_of(float x, float y) const;
};

/// A photograph made straight, and no larger than a screenshot.
struct Straightened {
  Bitmap bitmap;
  Tilt tilt;
  /// Of the photograph: its size, and how many of its pixels make one here.
  Size source;
  int scale = 1;

  /// The upright rectangle of the photograph that is nearest to these pixels.
  Rect source_of(Rect pixels) const;
};

/// For a picture that leans by up to 8 degrees, or is very large. Nothing if it would stay as it is.
std::optional<Straightened> straighten(const Image& image);

}  // namespace sapper::picture
