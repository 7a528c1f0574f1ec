#include "sapper/picture/image.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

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

namespace picture {
namespace {

/// A stretch of a row or a column of pixels, at least one long and within the picture.
struct Span {
  Span(float start, float length, int limit) {
    start += std::min(0.F, length - 1) / 2;
    length = std::clamp<float>(length, 1, limit);
    const float from = std::clamp(start, 0.F, limit - length);
    const float to = std::min<float>(from + length, limit);
    first = static_cast<int>(from);
    last = std::max(first, static_cast<int>(std::ceil(to)) - 1);
    before = from - first;
    after = last + 1 - to;
    scale = 1 / (to - from);
  }

  template <class ColourAt>
  Colour mean(ColourAt&& colour_at) const {
    Colour sum = colour_at(first) * -before + colour_at(last) * -after;
    for (int at = first; at <= last; ++at) sum = sum + colour_at(at);
    return sum * scale;
  }

  int first;
  int last;
  /// The shares of the first and the last pixel that lie outside.
  float before;
  float after;
  float scale;
};

Colour mean_along_row(const Image& image, int y, const Span& across) {
  const std::uint8_t* row = image.at(0, y);
  return across.mean([row](int x) {
    const std::uint8_t* pixel = row + x * Image::channels;
    return Colour{1.F * pixel[0], 1.F * pixel[1], 1.F * pixel[2]};
  });
}

}  // namespace

Colour median_of(std::vector<Colour> colours) {
  const auto median = [&](float Colour::* channel) {
    std::ranges::nth_element(colours, colours.begin() + std::ssize(colours) / 2, {}, channel);
    return colours[colours.size() / 2].*channel;
  };
  return {median(&Colour::red), median(&Colour::green), median(&Colour::blue)};
}

Colour mean_colour(const Image& image, Area area) {
  const Span across(area.left, area.width, image.size.width);
  return Span(area.top, area.height, image.size.height).mean([&](int y) {
    return mean_along_row(image, y, across);
  });
}

Plane<Colour> resampled(const Image& image, Area area, Size size) {
  const float width = area.width / size.width;
  const float height = area.height / size.height;
  std::vector<Span> rows;
  rows.reserve(size.height);
  for (int row = 0; row < size.height; ++row)
    rows.emplace_back(area.top + row * height, height, image.size.height);
  const int top = rows.front().first;
  std::vector<Colour> strip(rows.back().last + 1 - top);
  Plane<Colour> result(size);
  for (int col = 0; col < size.width; ++col) {
    const Span across(area.left + col * width, width, image.size.width);
    for (int y = 0; y < std::ssize(strip); ++y) strip[y] = mean_along_row(image, top + y, across);
    for (int row = 0; row < size.height; ++row)
      result[{col, row}] = rows[row].mean([&](int y) { return strip[y - top]; });
  }
  return result;
}

}  // namespace picture
}  // namespace sapper
