#include "sapper/picture/tilt.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "sapper/picture/edges.hpp"

namespace sapper::picture {
namespace {

constexpr float most_slope = 0.14F;
/// Of the slopes at the picture's centre and at its edge.
constexpr float most_difference = 0.09F;

int scale_to_fit(Size size, int longest) {
  return (std::max(size.width, size.height) + longest - 1) / longest;
}

/// Each pixel is the mean of a square of them.
Bitmap reduced(const Image& image, int scale) {
  Bitmap small({image.size.width / scale, image.size.height / scale});
  const int length = small.size.width * Image::channels;
  std::vector<int> sums(static_cast<std::size_t>(length) * scale);
  for (int y = 0; y < small.size.height && length > 0; ++y) {
    std::ranges::fill(sums, 0);
    for (int line = 0; line < scale; ++line) {
      const std::uint8_t* bytes = image.at(0, y * scale + line);
      for (std::size_t i = 0, count = sums.size(); i < count; ++i) sums[i] += bytes[i];
    }
    const float share = 1.F / (scale * scale);
    std::uint8_t* next = small.at(0, y);
    for (int x = 0; x < small.size.width; ++x) {
      for (int channel = 0; channel < Image::channels; ++channel) {
        int sum = 0;
        for (int i = 0; i < scale; ++i) sum += sums[(x * scale + i) * Image::channels + channel];
        *next++ = static_cast<std::uint8_t>(sum * share);
      }
    }
  }
  return small;
}

/// The edges that are crossed along one axis. Summed along the lines that they lie on, they make sharp peaks.
class Lean {
 public:
  Lean(const Image& image, Axis axis) : middle_(extent(image.size, other(axis)) / 2.F) {
    constexpr int reach = 3;
    const Plane<std::uint8_t> strips = edges_in_strips(image, axis);
    ridges_ = Plane<std::int16_t>(strips.size);
    for_each_cell({reach + 1, 0, strips.size.width - reach - 1, strips.size.height}, [&](Cell at) {
      ridges_[at] = 2 * strips[at] - strips[{at.col - reach, at.row}] - strips[{at.col + reach, at.row}];
    });
  }

  /// The change of slope that moves the end of a line by a pixel.
  float step() const { return 1 / middle_; }

  /// `difference` is that of the slopes at the edge and at the centre.
  float sharpness(float slope, float difference) const {
    constexpr int one = 1 << 16;
    const auto [length, strips] = ridges_.size;
    std::vector<int> sums(length);
    for (int strip = 0; strip < strips; ++strip) {
      const float along = (strip + 0.5F) * strip_pixels - middle_;
      const std::int16_t* row = &ridges_[{0, strip}];
      const int stride = static_cast<int>(one * (1 + 2 * difference * along / length));
      int at = static_cast<int>(one * (0.5F + (slope - difference) * along));
      for (int& sum : sums) {
        if (at >= 0 && at < length * one) sum += row[at / one];
        at += stride;
      }
    }
    return std::accumulate(sums.begin(), sums.end(), 0.F,
                           [](float total, int sum) { return total + 1.F * sum * sum; });
  }

  struct Best {
    float sharpness = 0;
    float slope = 0;
    float difference = 0;
  };

  Best sharpest_near(Best from, float step, int slopes, int differences) const {
    Best best{sharpness(from.slope, from.difference), from.slope, from.difference};
    for_each_cell({-slopes, -differences, slopes + 1, differences + 1}, [&](Cell at) {
      const float slope = from.slope + at.col * step;
      const float difference = from.difference + at.row * 1.5F * step;
      if (const float value = sharpness(slope, difference); value > best.sharpness)
        best = {value, slope, difference};
    });
    return best;
  }

 private:
  float middle_;
  Plane<std::int16_t> ridges_;
};

/// `scale` is how many pixels of the picture that will be straightened make one of `image`.
std::optional<Tilt> find_tilt(const Image& image, float scale) {
  const Bitmap rough = reduced(image, scale_to_fit(image.size, 400));
  if (std::min(rough.size.width, rough.size.height) < 4 * strip_pixels) return std::nullopt;
  Tilt tilt;
  bool leans = false;
  for (const Axis axis : axes) {
    const Lean coarse(rough.image(), axis);
    const float step = 1.5F * coarse.step();
    Lean::Best best = coarse.sharpest_near({}, step, static_cast<int>(most_slope / step),
                                           static_cast<int>(most_difference / (1.5F * step)));
    const Lean fine(image, axis);
    for (float finer = step / 2; finer > fine.step() / 6; finer /= 2)
      best = fine.sharpest_near(best, finer, 2, 2);
    leans |= best.sharpness > 1.25F * fine.sharpness(0, 0);
    tilt.slope[axis] = best.slope;
    tilt.fan[axis] = 2 * best.difference / (scale * extent(image.size, axis));
    // In a long, narrow picture such lines would nearly meet.
    if (std::abs(tilt.fan[axis]) * scale * extent(image.size, other(axis)) > 0.6F) return std::nullopt;
  }
  return leans ? std::optional(tilt) : std::nullopt;
}

/// The largest that shows nothing from beyond the photograph, where a frame would be seen.
Size size_within(Size source, const Tilt& tilt) {
  std::array<float, 2> half{source.width / 2.F, source.height / 2.F};
  const std::array<float, 2> limit = half;
  for (bool fits = false; !fits && std::min(half[across], half[down]) > 1;) {
    fits = true;
    for (const auto& [x, y] : {std::pair(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
      const auto corner = tilt.source_of(x * half[across], y * half[down]);
      for (const Axis axis : axes) {
        if (std::abs(corner[axis]) <= limit[axis]) continue;
        fits = false;
        half[axis] -= 0.5F;
      }
    }
  }
  return {std::max(1, static_cast<int>(2 * half[across])), std::max(1, static_cast<int>(2 * half[down]))};
}

Bitmap warped(const Image& image, const Tilt& tilt) {
  Bitmap straight(size_within(image.size, tilt));
  const auto [width, height] = image.size;
  for_each_cell(straight.size.bounds(), [&](Cell at) {
    const auto from =
        tilt.source_of(at.col + (1 - straight.size.width) / 2.F, at.row + (1 - straight.size.height) / 2.F);
    const float x = std::clamp(from[across] + (width - 1) / 2.F, 0.F, width - 1.001F);
    const float y = std::clamp(from[down] + (height - 1) / 2.F, 0.F, height - 1.001F);
    const std::uint8_t* upper = image.at(static_cast<int>(x), static_cast<int>(y));
    const std::uint8_t* lower = upper + width * Image::channels;
    const int right = static_cast<int>(256 * x) % 256;
    const int below = static_cast<int>(256 * y) % 256;
    std::uint8_t* pixel = straight.at(at.col, at.row);
    for (int i = 0; i < 3; ++i) {
      const auto mixed = [&](const std::uint8_t* row) {
        return row[i] * (256 - right) + row[i + Image::channels] * right;
      };
      pixel[i] = (mixed(upper) * (256 - below) + mixed(lower) * below) >> 16;
    }
  });
  return straight;
}

}  // namespace

std::array<float, 2> Tilt::source_of(float x, float y) const {
  const float nearness = 1 / (1 - fan[down] * x - fan[across] * y);
  return {(x + slope[across] * y) * nearness, (y + slope[down] * x) * nearness};
}

Rect Straightened::source_of(Rect pixels) const {
  const float x = (pixels.left + pixels.right - bitmap.size.width) / 2.F;
  const float y = (pixels.top + pixels.bottom - bitmap.size.height) / 2.F;
  const auto edge = [&](Axis axis, int pixel) {
    const float at = pixel - extent(bitmap.size, axis) / 2.F;
    const auto place = axis == across ? tilt.source_of(at, y) : tilt.source_of(x, at);
    return static_cast<int>(std::lround(place[axis] * scale + extent(source, axis) / 2.F));
  };
  return {edge(across, pixels.left), edge(down, pixels.top), edge(across, pixels.right),
          edge(down, pixels.bottom)};
}

std::optional<Straightened> straighten(const Image& image) {
  constexpr int longest_read = 2000;
  constexpr int longest_measured = 1000;
  if (image.size.area() == 0) return std::nullopt;
  Straightened result{.source = image.size, .scale = scale_to_fit(image.size, longest_read)};
  if (result.scale > 1) result.bitmap = reduced(image, result.scale);
  const Image source = result.scale > 1 ? result.bitmap.image() : image;
  if (source.size.area() == 0) return std::nullopt;
  const int scale = scale_to_fit(source.size, longest_measured);
  const auto tilt = find_tilt(reduced(source, scale).image(), scale);
  if (!tilt) return result.scale > 1 ? std::optional(std::move(result)) : std::nullopt;
  result.tilt = *tilt;
  result.bitmap = warped(source, *tilt);
  return result;
}

}  // namespace sapper::picture
