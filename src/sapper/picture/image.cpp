#include "sapper/picture/image.hpp"

#include <algorithm>
#include <cstdlib>

#include "sapper/picture/colour.hpp"

namespace sapper {

Result<void> check_picture_size(std::int64_t width, std::int64_t height) {
  constexpr std::int64_t most = Image::max_pixels;
  if (std::max(std::abs(width), std::abs(height)) <= most && std::abs(width * height) <= most) return {};
  return refuse("picture-too-large",
                "The picture has more than " + std::to_string(most / 1'000'000) +
                    " million pixels. Crop it to the board.",
                {{"max", most / 1'000'000}});
}

picture::Colour picture::mean_colour(const Image& image, Area area) {
  struct Span {
    Span(float start, float length, int limit) {
      length = std::clamp<float>(length, 1, limit);
      from = std::clamp(start, 0.F, limit - length);
      to = std::min<float>(from + length, limit);
    }
    float share_of(int pixel) const { return std::min<float>(to, pixel + 1) - std::max<float>(from, pixel); }

    float from;
    float to;
  };
  const Span across(area.left + std::min(0.F, area.width - 1) / 2, area.width, image.size.width);
  const Span down(area.top + std::min(0.F, area.height - 1) / 2, area.height, image.size.height);
  Colour sum;
  for (int y = static_cast<int>(down.from); y < down.to; ++y) {
    Colour row;
    for (int x = static_cast<int>(across.from); x < across.to; ++x) {
      const std::uint8_t* pixel = image.at(x, y);
      row = row + Colour{1.F * pixel[0], 1.F * pixel[1], 1.F * pixel[2]} * across.share_of(x);
    }
    sum = sum + row * down.share_of(y);
  }
  return sum * (1 / ((across.to - across.from) * (down.to - down.from)));
}

}  // namespace sapper
