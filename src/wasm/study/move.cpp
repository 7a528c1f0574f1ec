#include "sapper/strategy/move.hpp"

#include "sapper/solver/odds.hpp"
#include "sapper/strategy/self_play.hpp"
#include "wasm/position_bytes.hpp"

namespace sapper::wasm {
namespace {

/// The strategy needs no flags, but whoever watches it does, and some rules ask for them.
std::vector<Cell> unflagged_mines(const Position& position) {
  constexpr Budget brief{.steps = 20'000'000, .bytes = std::size_t{64} << 20};
  std::vector<Cell> mines = analyze(position, brief).mined;
  std::erase_if(mines, [&](Cell cell) { return position[cell] == Tile::flag; });
  return mines;
}

}  // namespace

SAPPER_CALL(move) {
  const Position position = receive_position(fields);
  const auto effort = fields.name<Effort>("effort", Effort::strong);
  const auto start = fields.name<Start>("start", Start::safe);
  if (!fields.status()) return fields.result(Json());

  const Move move = choose_move(position, effort, start);
  return Json{{"open", move.open},
              {"flag", unflagged_mines(position)},
              {"risk", move.risk ? Json(*move.risk) : Json()}};
}

SAPPER_CALL(signature) {
  const strategy::Signature signature = strategy::play_signature_games();
  return Json{{"games", signature.games}, {"wins", signature.wins}, {"signature", signature.text()}};
}

}  // namespace sapper::wasm
