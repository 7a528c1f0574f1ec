#pragma once

#include "api/position.hpp"
#include "json/hint_json.hpp"

namespace sapper::api {

struct HintRequest {
  Position position;
  /// The cell that the player is looking at.
  std::optional<Cell> near;
};
SAPPER_SHAPE(HintRequest, position, near)

inline Advice hint_call(const HintRequest& request) {
  // A player is waiting, and would rather hear "not known" than wait on.
  constexpr Budget patience{.steps = 200'000'000, .bytes = std::size_t{256} << 20};
  Advice advice{find_hint(request.position, {request.near, patience})};
  advice.guess = guess_for(request.position, advice.hint);
  return advice;
}

}  // namespace sapper::api
