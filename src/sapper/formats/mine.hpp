#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sapper/board/position.hpp"

// Positions as text: the `.mine` file, and its rows without the header.

namespace sapper {

/// Whether the first line that is not blank reads like "30x16x99".
bool has_mine_header(std::string_view text);

/// Takes any notation of docs/positions.md, and refuses a text of several positions. `mines` is the count for
/// rows with no header; a header prevails over it.
Result<Position> read_mine(std::string_view text, std::optional<std::int64_t> mines = std::nullopt);

std::string write_mine(const Position& position);

}  // namespace sapper
