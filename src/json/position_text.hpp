#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "sapper/board/position.hpp"

namespace sapper {

/// Whether the text begins as a JSON object or list does.
bool looks_like_json(std::string_view text);

/// One `{mines, rows}`. `mines` stands in if the object has no such field.
Result<Position> read_json_position(std::string_view text, std::optional<std::int64_t> mines = std::nullopt);

/// Reads a `.mine` file, bare rows, one JSON position, a JSON list of them, or one a line. Calls `use` at
/// least once; a bad position does not stop the rest.
void read_positions(std::string_view text, std::optional<std::int64_t> mines,
                    const std::function<void(Result<Position>)>& use);

/// The first that `read_positions` finds.
Result<Position> read_first_position(std::string_view text, std::optional<std::int64_t> mines);

}  // namespace sapper
