#include "sapper/picture/edges.hpp"

#include <algorithm>
#include <cstdlib>

namespace sapper::picture {
namespace {

constexpr auto strengths = [] {
  constexpr int half_strength_at = 10;
  std::array<std::uint8_t, 256> table{};
  for (int step = 1; step < 256; ++step) table[step] = 255 * (step - 1) / (step - 1 + half_strength_at);
  return table;
}();

template <class Channel>
int greatest_step(const Channel* before, const Channel* after) {
  return std::max(std::max(std::abs(after[0] - before[0]), std::abs(after[1] - before[1])),
                  std::abs(after[2] - before[2]));
}

/// Steps span two pixels, which passes over dithering and gathers a blurred edge.
void put_strengths(const std::vector<std::uint16_t>& sums, int length, std::uint8_t* row) {
  for (int at = 1; at + 1 < length; ++at) {
    const int step = greatest_step(&sums[(at - 1) * Image::channels], &sums[(at + 1) * Image::channels]);
    row[at] = strengths[step / strip_pixels];
  }
}

}  // namespace

Plane<std::uint8_t> edges_in_strips(const Image& image, Axis axis) {
  const int length = extent(image.size, axis);
  Plane<std::uint8_t> strips({length, extent(image.size, other(axis)) / strip_pixels});
  std::vector<std::uint16_t> sums(std::size_t{Image::channels} * length);
  for (int strip = 0; strip < strips.size.height; ++strip) {
    std::ranges::fill(sums, 0);
    for (int line = 0; axis == across && line < strip_pixels; ++line) {
      const std::uint8_t* bytes = image.at(0, strip * strip_pixels + line);
      for (std::size_t i = 0, count = sums.size(); i < count; ++i) sums[i] += bytes[i];
    }
    for (int y = 0; axis == down && y < length; ++y) {
      const std::uint8_t* bytes = image.at(strip * strip_pixels, y);
      for (int channel = 0; channel < 3; ++channel) {
        int sum = 0;
        for (int x = 0; x < strip_pixels; ++x) sum += bytes[x * Image::channels + channel];
        sums[y * Image::channels + channel] = sum;
      }
    }
    put_strengths(sums, length, &strips[{0, strip}]);
  }
  return strips;
}

float long_edge(const Image& image, Axis axis, int at, float from, float length) {
  constexpr int samples = 8;
  if (at < 1 || at + 1 >= extent(image.size, axis)) return 0;
  // The two least may fall on a gap between tiles, or on a pointer.
  std::array<int, 3> least{255, 255, 255};
  for (int i = 0; i < samples && least.back() > 1; ++i) {
    const int along = std::clamp(static_cast<int>(from + length * (i + 0.5F) / samples), 0,
                                 extent(image.size, other(axis)) - 1);
    int step = axis == across ? greatest_step(image.at(at - 1, along), image.at(at + 1, along))
                              : greatest_step(image.at(along, at - 1), image.at(along, at + 1));
    for (int& kept : least) {
      if (step < kept) std::swap(step, kept);
    }
  }
  return strengths[least.back()] / 255.F;
}

}  // namespace sapper::picture
