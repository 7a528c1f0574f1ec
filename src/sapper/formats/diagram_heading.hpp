#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "sapper/board/geometry.hpp"

namespace sapper::diagram {

/// What the words above or below a diagram say about it.
struct Heading {
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  std::optional<std::int64_t> mines;
  /// Whether `mines` leaves out the flags, as a game's counter does.
  bool mines_left = false;
  std::optional<Cell> first;
};

/// A line that is only "30x16x99", "30x16/99" or "30x16".
std::optional<Heading> parse_header(std::string_view line);
/// A line that is only "30 16 99" or "30, 16".
std::optional<Heading> parse_plain_numbers(std::string_view line);
/// Adds what a sentence says, such as "Expert 30x16, 99 mines".
void read_remark(std::string_view line, Heading& heading);

}  // namespace sapper::diagram
