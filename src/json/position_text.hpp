#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "sapper/formats/diagram.hpp"

namespace sapper {

/// Whether the line is a whole JSON object, as far as its ends can tell.
bool is_json_line(std::string_view line);

/// One `{mines, rows}`, or `{layout, first}` as `sapper generate` prints it.
Result<Diagram> read_json_diagram(std::string_view text, const Told& told = {});

/// Reads diagrams, links to positions, one JSON position, a JSON list of them, or one a line. Calls `use` at
/// least once; a bad position does not stop the rest. `told.mines` is refused if the text states another
/// count.
void read_position_text(std::string_view text, const Told& told, const UseDiagram& use);

/// Adds what the user says, and refuses a diagram that states another count.
Result<Diagram> as_told(Result<Diagram> diagram, const Told& told);

}  // namespace sapper
