#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sapper/board/position.hpp"

namespace sapper::diagram {

/// What the words above or below a diagram say about it.
struct Heading {
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  std::optional<std::int64_t> mines;
  /// Whether `mines` leaves out the flags, as a game's counter does.
  bool mines_left = false;
  /// Whether a sentence calls the rows a part of a board.
  bool part = false;
  std::optional<Cell> first;
  /// From notes. Its `count` overrules a number that a sentence seems to give.
  Unknowns unknown;
  std::optional<int> max_number;
  bool cascade = false;
};

/// A line that is only "30x16x99", "30x16/99" or "30x16".
std::optional<Heading> parse_header(std::string_view line);
/// A line that is only "30 16 99" or "30, 16".
std::optional<Heading> parse_plain_numbers(std::string_view line);
/// Adds what a sentence says, such as "Expert 30x16, 99 mines".
void read_remark(std::string_view line, Heading& heading);

/// A note is a line such as "Mines: unknown", "Cut: left, top" or "Doubtful: (2,0) (3,1)".
bool is_note(std::string_view line);
/// Adds what a note says. One that makes no sense is refused, since leaving it out could prove too much.
Result<void> read_note(std::string_view line, Heading& heading);
std::string write_notes(const Position& position);

}  // namespace sapper::diagram
