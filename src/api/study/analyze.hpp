#pragma once

#include <limits>

#include "api/position.hpp"
#include "sapper/analysis/seen_bbbv.hpp"
#include "sapper/solver/odds.hpp"

namespace sapper::api {

/// Enough for the hardest positions known, and little enough for a phone.
inline constexpr Budget odds_budget{.steps = 400'000'000, .bytes = std::size_t{256} << 20};

struct AnalyzeRequest {
  Position position;
  std::int64_t steps = odds_budget.steps;
};

void shape_of(auto& field, Of<AnalyzeRequest> auto& request) {
  field("position", request.position);
  field.or_default("steps", request.steps);
  field.limit("steps", request.steps, 0, std::numeric_limits<std::int64_t>::max());
}

inline Odds analyze_call(const AnalyzeRequest& request) {
  return analyze(request.position, {request.steps, odds_budget.bytes});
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
}

}  // namespace sapper
