#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "sapper/picture/image.hpp"

namespace sapper::cli {

struct Picture {
  Size size;
  std::vector<std::uint8_t> rgba;

  Image image() const { return {size, rgba}; }
};

/// Takes PNG, JPEG and WebP, and turns a photograph upright as its EXIF says. A picture that is too large is
/// refused by its header.
Result<Picture> decode_picture(std::string_view bytes);

bool is_webp(std::string_view bytes);

}  // namespace sapper::cli
