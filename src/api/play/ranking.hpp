#pragma once

#include "api/call.hpp"
#include "json/replay_file.hpp"
#include "json/spec_json.hpp"
#include "sapper/game/ranked.hpp"

namespace sapper::api {

struct RankingRequest {
  GameSpec spec;
  Aids aids;
};
SAPPER_SHAPE(RankingRequest, spec, aids)

struct Rankability {
  /// Of the tables for this board, whatever the rules.
  std::optional<Level> level;
  /// Of the table that is nearest to this game.
  RankedMode mode = RankedMode::classic;
  /// Empty if a win would be ranked.
  std::optional<Obstacle> obstacle;
};
SAPPER_SHAPE(Rankability, level, mode, obstacle)

/// Whether a leaderboard ranks a game of this kind that has had this help.
inline Rankability ranking_call(const RankingRequest& request) {
  return {level_of(request.spec.board), ranked_mode_of(request.spec),
          obstacle_to_ranking(request.spec, request.aids)};
}

}  // namespace sapper::api
