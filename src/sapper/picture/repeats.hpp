#pragma once

#include <array>
#include <vector>

#include "sapper/picture/image.hpp"

namespace sapper::picture {

/// A part of a picture whose edges repeat both ways. Its bounds are rough.
struct Repeat {
  /// In pixels, by `Axis`.
  std::array<int, 2> period{};
  Rect pixels;
};

/// A few that may be a board. Multiples and fractions of a board's period are often among them.
std::vector<Repeat> find_repeats(const Image& image);

}  // namespace sapper::picture
