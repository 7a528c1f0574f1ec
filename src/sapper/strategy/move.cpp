#include "sapper/strategy/move.hpp"

#include <algorithm>

#include "sapper/strategy/player.hpp"

namespace sapper {

Move choose_move(const Position& position, Effort effort, Start start) {
  using namespace strategy;
  Situation situation;
  situation.knowledge.load(position);
  const counting::Knowledge& knowledge = situation.knowledge;
  Standing standing = deduce(situation);
  // Safe cells can be found before a contradiction is, and there may be more of them.
  if (standing == Standing::has_safe_cells && !situation.count({.steps = 20'000'000}) &&
      situation.status == OddsStatus::impossible) {
    standing = Standing::impossible;
  }

  Move move;
  if (standing == Standing::has_safe_cells) {
    for (const counting::Spot spot : knowledge.found_safe()) move.open.push_back(knowledge.cell(spot));
    std::ranges::sort(move.open, {}, [&](Cell cell) { return position.size.index(cell); });
  }
  // A window may have nothing left to guess while the board has.
  if (standing != Standing::must_guess || knowledge.unknown_count() == position.cells_beyond) return move;

  const Board board{position.size, position.mines};
  if (position.cells_beyond == 0 && std::ranges::none_of(position.tiles, is_open)) {
    return {{first_cell(board, start)}, start == Start::any ? 1. * board.mines / board.size.area() : 0};
  }
  const Player::Guess guess = Player(style_of(effort, board)).guess(situation);
  return {{knowledge.cell(guess.spot)}, guess.risk};
}

}  // namespace sapper
