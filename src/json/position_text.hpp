#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "sapper/formats/diagram.hpp"

namespace sapper {

/// Whether the line is a whole JSON object, as far as its ends can tell.
bool is_json_line(std::string_view line);

/// One `{mines, rows}`, or `{layout, first}` as `sapper generate` prints it.
Result<Diagram> read_json_diagram(std::string_view text, std::optional<std::int64_t> mines = std::nullopt);
Result<Position> read_json_position(std::string_view text);

/// Reads diagrams, one JSON position, a JSON list of them, or one a line. Calls `use` at least once; a bad
/// position does not stop the rest. `mines` is refused if the text states another count.
void read_position_text(std::string_view text, std::optional<std::int64_t> mines, const UseDiagram& use);

/// Refuses a diagram whose own count is not `mines`.
Result<Diagram> with_count(Result<Diagram> diagram, std::optional<std::int64_t> mines);

}  // namespace sapper
