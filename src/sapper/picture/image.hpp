#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sapper/board/error.hpp"
#include "sapper/board/geometry.hpp"

namespace sapper {

/// Pixels that someone else owns.
struct Image {
  /// Above an 8K screen.
  static constexpr std::int64_t max_pixels = 40'000'000;
  static constexpr int channels = 4;

  Size size;
  /// Row by row: red, green, blue, and a byte that is not read.
  std::span<const std::uint8_t> rgba;

  const std::uint8_t* at(int x, int y) const { return &rgba[std::size_t{channels} * size.index({x, y})]; }
};

/// Pixels of its own.
struct Bitmap {
  Bitmap() = default;
  explicit Bitmap(Size size) : size(size), rgba(std::size_t{Image::channels} * size.area()) {}

  Image image() const { return {size, rgba}; }
  std::uint8_t* at(int x, int y) { return &rgba[std::size_t{Image::channels} * size.index({x, y})]; }

  Size size;
  std::vector<std::uint8_t> rgba;
};

/// So that a picture can be refused by its header, before it is decoded.
Result<void> check_picture_size(std::int64_t width, std::int64_t height);

}  // namespace sapper
