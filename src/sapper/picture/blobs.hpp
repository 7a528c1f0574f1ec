#pragma once

#include <cstdint>
#include <vector>

#include "sapper/picture/plane.hpp"

namespace sapper::picture {

/// Touching pixels that are all above a threshold, or all not.
struct Blob {
  Rect box;
  bool light = false;
};

/// Those that could be characters or their dots. The segments of a digital display's digit are one blob.
std::vector<Blob> find_blobs(const Plane<std::uint8_t>& levels, int threshold, int most_height);

}  // namespace sapper::picture
