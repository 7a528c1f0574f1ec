#pragma once

#include "api/call.hpp"
#include "api/position.hpp"
#include "sapper/game/bbbv_under.hpp"
#include "sapper/game/overview.hpp"

// Questions about the board of the caller's game.

namespace sapper::api {

/// Empty until the board is dealt.
inline std::optional<int> bbbv_call(Session& session) {
  const Game& game = session.playback().game();
  if (game.layout() == nullptr) return std::nullopt;
  return bbbv_under(game.rules(), *game.layout());
}

inline Position position_call(Session& session, const Rect& window) {
  return session.playback().game().position(window);
}

struct UnfinishedRequest {
  Cell from;
  std::vector<Rect> skipped;
};
SAPPER_SHAPE(UnfinishedRequest, from, skipped)

inline Result<std::optional<Cell>> nearest_unfinished_call(Session& session,
                                                           const UnfinishedRequest& request) {
  const Game& game = session.playback().game();
  if (!game.board().size.contains(request.from)) {
    return refuse("bad-field", "\"from\" must be a cell of the board.");
  }
  return nearest_unfinished(game, request.from, request.skipped);
}

}  // namespace sapper::api
