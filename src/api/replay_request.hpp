#pragma once

#include "json/replay_file.hpp"

namespace sapper::api {

struct ReplayRequest {
  /// A `.sapper` file.
  Bytes replay;

  Result<Replay> read() const { return read_replay_file(replay.text); }
  /// Refuses a game that has no mines yet.
  Result<Replay> read_dealt() const {
    auto game = read();
    if (game && !game->layout) return refuse_undealt();
    return game;
  }
};
SAPPER_SHAPE(ReplayRequest, replay)

}  // namespace sapper::api
