#include "sapper/training/practice_game.hpp"

#include <optional>
#include <utility>

#include "sapper/board/deal.hpp"
#include "sapper/solver/odds.hpp"

namespace sapper::training {
namespace {

Game opened_at_random(Board board, Random& random) {
  const Cell first = board.size.cell(random.below(board.size.area()));
  Game game(Layout(scatter_mines(board, board.size.around(first), random)));
  game.open(first);
  return game;
}

}  // namespace

PracticeGame::PracticeGame(Board board, Random& random)
    : game_(opened_at_random(board, random)), knowledge_(game_.position()) {}

bool PracticeGame::play_until(Moment moment) {
  do {
    take_turn();
  } while (!game_.over() && now_ != moment);
  return !game_.over();
}

void PracticeGame::take_turn() {
  if (now_ == Moment::singles_stall) {
    while (knowledge_.found_safe().empty() && knowledge_.compare_pairs()) knowledge_.propagate();
    if (knowledge_.found_safe().empty()) {
      now_ = Moment::pairs_stall;
      return;
    }
  } else if (now_ == Moment::pairs_stall) {
    think_hard();
  }
  open_found_cells();
  knowledge_.propagate();
  now_ = knowledge_.found_safe().empty() ? Moment::singles_stall : Moment::flowing;
}

void PracticeGame::open_found_cells() {
  for (const counting::Spot spot : std::exchange(knowledge_.found_safe(), {})) {
    const Cell cell = knowledge_.cell(spot);
    game_.open(cell);
    knowledge_.open(spot, game_.layout()->number(cell));
  }
}

void PracticeGame::think_hard() {
  const Size size = game_.board().size;
  Odds odds = analyze(game_.position());
  if (odds.safe.empty()) {
    const auto risk = [&](Cell cell) { return odds.probabilities[size.index(cell)]; };
    std::optional<Cell> guess;
    for_each_cell(size.bounds(), [&](Cell cell) {
      if (!game_.can_open(cell) || game_.layout()->is_mine(cell)) return;
      if (!guess || risk(cell) < risk(*guess)) guess = cell;
    });
    odds.safe.push_back(*guess);
  }
  for (const Cell cell : odds.safe) knowledge_.settle(knowledge_.spot(cell), counting::Fact::safe);
}

}  // namespace sapper::training
