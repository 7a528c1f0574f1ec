#pragma once

#include "api/position.hpp"
#include "sapper/solver/odds.hpp"
#include "sapper/strategy/move.hpp"
#include "sapper/strategy/self_play.hpp"

namespace sapper::api {

struct MoveRequest {
  Position position;
  Effort effort = Effort::strong;
  Start start = Start::safe;
};

void shape_of(auto& field, Of<MoveRequest> auto& request) {
  field("position", request.position);
  field.or_default("effort", request.effort);
  field.or_default("start", request.start);
}

struct ShownMove {
  Move move;
  /// Proven mines that have no flag yet. The strategy needs no flags, but whoever watches it does, and some
  /// rules ask for them.
  std::vector<Cell> flag;
};

void shape_of(auto& field, Of<ShownMove> auto& shown) {
  field("open", shown.move.open);
  field("flag", shown.flag);
  field.or_null("risk", shown.move.risk);
}

inline ShownMove move_call(const MoveRequest& request) {
  constexpr Budget brief{.steps = 20'000'000, .bytes = std::size_t{64} << 20};
  std::vector<Cell> mines = analyze(request.position, brief).mined;
  std::erase_if(mines, [&](Cell cell) { return request.position[cell] == Tile::flag; });
  return {choose_move(request.position, request.effort, request.start), std::move(mines)};
}

struct StrategySignature {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::string signature;
};
SAPPER_SHAPE(StrategySignature, games, wins, signature)

inline StrategySignature signature_call() {
  const strategy::Signature signature = strategy::play_signature_games();
  return {signature.games, signature.wins, signature.text()};
}

}  // namespace sapper::api
