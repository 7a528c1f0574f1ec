#pragma once

#include "api/position.hpp"
#include "json/hint_json.hpp"

namespace sapper::api {

struct HintRequest {
  Position position;
  /// The cell that the player is looking at.
  std::optional<Cell> near;
  /// The cells that the player can reach, if those are not all.
  std::optional<Rect> guess_within;
};
SAPPER_SHAPE(HintRequest, position, near, guess_within)

inline std::optional<HintGuess> safest_within(const Position& position, Rect cells, Budget budget) {
  const Odds odds = analyze(position, budget);
  std::optional<HintGuess> safest;
  for_each_cell(cells.clipped(position.size.bounds()), [&](Cell cell) {
    // An open cell's chance is NaN, which is less than nothing.
    const double risk = odds.probabilities[position.size.index(cell)];
    if (risk < (safest ? safest->probability : 1)) safest = HintGuess{cell, risk};
  });
  return safest;
}

inline Advice hint_call(const HintRequest& request) {
  // A player is waiting, and would rather hear "not known" than wait on.
  constexpr Budget patience{.steps = 200'000'000, .bytes = std::size_t{256} << 20};
  Advice advice{find_hint(request.position, {request.near, patience})};
  advice.guess = guess_for(request.position, advice.hint);
  if (advice.guess && request.guess_within && !request.guess_within->contains(advice.guess->cell)) {
    advice.guess = safest_within(request.position, *request.guess_within, patience);
  }
  return advice;
}

}  // namespace sapper::api
