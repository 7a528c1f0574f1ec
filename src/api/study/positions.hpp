#pragma once

#include "api/position.hpp"
#include "json/position_text.hpp"
#include "sapper/formats/limits.hpp"
#include "sapper/formats/mine.hpp"

// Positions as text.

namespace sapper::api {

struct PositionText {
  Bytes text;
  /// For a text that does not say.
  std::optional<std::int64_t> mines;
};
SAPPER_SHAPE(PositionText, text, mines)

inline Result<Position> read_position_call(const PositionText& request) {
  if (request.text.text.size() > max_file_bytes) return refuse_file_size(max_file_bytes);
  return read_first_position(request.text.text, request.mines);
}

/// A `.mine` file.
inline Bytes write_position_call(const Position& position) { return {write_mine(position)}; }

}  // namespace sapper::api
