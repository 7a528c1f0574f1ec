#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sapper/formats/diagram_heading.hpp"
#include "sapper/formats/diagram_row.hpp"

// Finding the grids among the words of a text.

namespace sapper::diagram {

/// Rows that no sentence parts, and what is said about them.
struct Passage {
  /// From a header, which the rows must match.
  std::optional<Heading> header;
  std::int64_t header_line = 0;
  /// From sentences, which may be about something else, and from notes.
  Heading remarks;
  /// A number that stands alone below the text's only grid.
  std::optional<std::int64_t> lone_number;
  Rows rows;
};

Result<std::vector<Passage>> find_passages(std::string_view text);

}  // namespace sapper::diagram
