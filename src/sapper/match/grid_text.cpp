#include "sapper/match/grid_text.hpp"

namespace sapper {
namespace {

constexpr int digits_per_word = BitGrid::word_bits / 4;

int digits_per_row(Size size) { return (size.width + 3) / 4; }

}  // namespace

std::string grid_text(const BitGrid& grid) {
  std::string text;
  for (int row = 0; row < grid.size().height; ++row) {
    for (int digit = 0; digit < digits_per_row(grid.size()); ++digit) {
      text += hex_digits[grid.word(row, digit / digits_per_word) >> 4 * (digit % digits_per_word) & 15];
    }
  }
  return text;
}

std::optional<BitGrid> read_grid_text(std::string_view text, Size size) {
  const int digits = digits_per_row(size);
  if (std::ssize(text) != std::int64_t{digits} * size.height) return std::nullopt;
  BitGrid grid(size);
  for (int row = 0; row < size.height; ++row) {
    for (int digit = 0; digit < digits; ++digit) {
      const std::size_t value = hex_digits.find(text[row * digits + digit]);
      if (value == std::string_view::npos) return std::nullopt;
      const int at = digit / digits_per_word;
      grid.word(row, at) |= BitGrid::Word{value} << 4 * (digit % digits_per_word) & grid.on_board(at);
    }
  }
  return grid;
}

}  // namespace sapper
