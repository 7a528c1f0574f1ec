#pragma once

#include <algorithm>
#include <limits>

#include "api/position.hpp"
#include "sapper/analysis/seen_bbbv.hpp"
#include "sapper/solver/odds.hpp"

namespace sapper::api {

/// Enough for the hardest positions known, and little enough for a phone.
inline constexpr Budget odds_budget{.steps = 400'000'000, .bytes = std::size_t{256} << 20};

/// A position, or a window cut from one. The cells of the request and of its answer are those of the board.
struct PlacedPosition {
  Position position;
  /// Where a window's top left cell lies on the board.
  Cell corner;

  Cell within(Cell on_board) const {
    return {std::clamp(on_board.col - corner.col, 0, position.size.width - 1),
            std::clamp(on_board.row - corner.row, 0, position.size.height - 1)};
  }
};

void shape_of(auto& field, Of<PlacedPosition> auto& placed) {
  field("position", placed.position);
  field.or_default("corner", placed.corner);
}

struct AnalyzeRequest {
  PlacedPosition placed;
  std::int64_t steps = odds_budget.steps;
};

void shape_of(auto& field, Of<AnalyzeRequest> auto& request) {
  field.merge(request.placed);
  field.or_default("steps", request.steps);
  field.limit("steps", request.steps, 0, std::numeric_limits<std::int64_t>::max());
}

inline Odds analyze_call(const AnalyzeRequest& request) {
  Odds odds = analyze(request.placed.position, {request.steps, odds_budget.bytes});
  for (auto* cells : {&odds.safe, &odds.mined, &odds.conflict}) shift_cells(*cells, request.placed.corner);
  return odds;
}

struct SeenRequest {
  Position position;
};
SAPPER_SHAPE(SeenRequest, position)

inline int seen_bbbv_call(const SeenRequest& request) { return seen_bbbv(request.position); }

}  // namespace sapper::api

namespace sapper {

void shape_of(auto& field, Of<Odds> auto& odds) {
  field("status", odds.status);
  field("probabilities", Doubles{odds.probabilities});
  field("safe", odds.safe);
  field("mined", odds.mined);
  field("conflict", odds.conflict);
  field.unless_default("estimated", odds.estimated);
}

}  // namespace sapper
