#pragma once

#include "api/study/analyze.hpp"
#include "sapper/strategy/move.hpp"
#include "sapper/strategy/self_play.hpp"

namespace sapper::api {

struct MoveRequest {
  PlacedPosition placed;
  Effort effort = Effort::strong;
  Start start = Start::safe;
};

void shape_of(auto& field, Of<MoveRequest> auto& request) {
  field.merge(request.placed);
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
  field("guess", shown.move.risk.has_value());
  field.or_null("risk", shown.move.risk);
}

inline ShownMove move_call(const MoveRequest& request) {
  constexpr Budget brief{.steps = 20'000'000, .bytes = std::size_t{64} << 20};
  const Position& position = request.placed.position;
  ShownMove shown{choose_move(position, request.effort, request.start), analyze(position, brief).mined};
  std::erase_if(shown.flag, [&](Cell cell) { return position[cell] == Tile::flag; });
  for (auto* cells : {&shown.move.open, &shown.flag}) shift_cells(*cells, request.placed.corner);
  return shown;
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
