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

/// Those that could be characters or their dots. None if there are so many that the picture is noise.
std::vector<Blob> find_blobs(const Plane<std::uint8_t>& levels, int threshold, int most_height);

/// The segments of a digital display's digit become one blob.
std::vector<Blob> with_segments_joined(std::vector<Blob> pieces, int most_height);

/// The `Symbol` that a blob clearly is, or else `other_symbol`.
int symbol_of(Blob blob, const Plane<std::uint8_t>& levels, int threshold);

}  // namespace sapper::picture
