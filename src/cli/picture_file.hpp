#pragma once

#include <string_view>

#include "sapper/picture/image.hpp"

namespace sapper::cli {

/// Takes PNG, JPEG and WebP, and turns a photograph upright as its EXIF says. A picture that is too large is
/// refused by its header.
Result<Bitmap> decode_picture(std::string_view bytes);

bool is_webp(std::string_view bytes);

}  // namespace sapper::cli
