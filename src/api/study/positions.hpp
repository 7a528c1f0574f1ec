#pragma once

#include "api/position.hpp"
#include "json/position_file.hpp"
#include "sapper/formats/mine.hpp"
#include "sapper/formats/position_link.hpp"

// Positions as text.

namespace sapper {

SAPPER_SHAPE(Notation, zero, covered, mine, labels, lone_count)

}  // namespace sapper

namespace sapper::api {

struct PositionText {
  /// Or the bytes of a board or a replay.
  Bytes text;
  /// For a text that does not say.
  std::optional<std::int64_t> mines;
  /// In place of the sides that the text calls cut.
  std::optional<std::vector<Side>> cut;
};
SAPPER_SHAPE(PositionText, text, mines, cut)

struct FirstPosition {
  FoundPosition found;
  /// How many more the text holds.
  std::int64_t others = 0;
};

void shape_of(auto& field, Of<FirstPosition> auto& first) {
  field.merge(first.found.position);
  field("notation", first.found.notation);
  field("source", first.found.source);
  field("others", first.others);
}

inline Result<FirstPosition> read_position_call(const PositionText& request) {
  Result<FoundPosition> first;
  std::int64_t count = 0;
  find_positions(request.text.text, "", {request.mines, request.cut}, [&](Result<FoundPosition> found) {
    if (count++ == 0) first = std::move(found);
  });
  if (!first) return std::unexpected(first.error());
  return FirstPosition{std::move(*first), count - 1};
}

/// A `.mine` file, with a note for each thing that is not known.
inline Bytes write_position_call(const Position& position) { return {write_mine(position)}; }

/// The query of the page's link to the position, which follows "#/analysis?".
inline std::string write_position_link_call(const Position& position) {
  return write_position_link(position);
}

}  // namespace sapper::api
