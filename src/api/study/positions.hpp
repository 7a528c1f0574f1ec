#pragma once

#include "api/study/analyze.hpp"
#include "json/position_file.hpp"
#include "sapper/formats/mine.hpp"
#include "sapper/formats/position_link.hpp"
#include "sapper/solver/uncounted.hpp"
#include "sapper/solver/usual_mines.hpp"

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
  /// Takes a position whose count of mines nothing gives, instead of refusing it.
  std::optional<bool> count_optional;
};
SAPPER_SHAPE(PositionText, text, mines, cut, count_optional)

struct FirstPosition {
  FoundPosition found;
  /// How many more the text holds.
  std::int64_t others = 0;
};

void shape_of(auto& field, Of<FirstPosition> auto& first) {
  field.merge(first.found.position);
  field("counted", !first.found.position.unknown.count);
  field.or_null("usual_mines", first.found.position.unknown.cut.empty()
                                   ? usual_mines(first.found.position.size)
                                   : std::nullopt);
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
  if (auto whole = check_whole(first->position); !whole && !request.count_optional.value_or(false))
    return std::unexpected(whole.error());
  return FirstPosition{std::move(*first), count - 1};
}

struct UncountedRequest {
  Position position;
  /// The board goes on beyond it. The answer is then larger by a cell on each side.
  bool cropped = false;
};
SAPPER_SHAPE(UncountedRequest, position, cropped)

/// A position to solve in place of one whose count of mines is not known.
inline Position uncounted_call(const UncountedRequest& request) {
  return request.cropped ? with_unseen_ring(request.position, odds_budget) : uncounted(request.position);
}

/// A `.mine` file, with a note for each thing that is not known.
inline Bytes write_position_call(const Position& position) { return {write_mine(position)}; }

/// The query of the page's link to the position, which follows "#/analysis?".
inline std::string write_position_link_call(const Position& position) {
  return write_position_link(position);
}

}  // namespace sapper::api
