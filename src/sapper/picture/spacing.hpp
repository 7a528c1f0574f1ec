#pragma once

#include <cmath>

#include "sapper/picture/edges.hpp"

namespace sapper::picture {

/// Evenly spaced lines between cells, in pixels with fractions.
struct Spacing {
  /// Of line 0.
  float origin = 0;
  float pitch = 0;
  /// The share of a cell, at either end, that lines, gaps and bevels take.
  float inset = 0;

  float at(float line) const { return origin + line * pitch; }
  int nearest_line(float pixel) const { return static_cast<int>(std::lround((pixel - origin) / pitch)); }
};

/// The lines that best meet the long edges within `pixels`. Their pitch is within a pixel or so of `period`.
Spacing fit_spacing(const Image& image, Axis axis, Rect pixels, float period);

}  // namespace sapper::picture
