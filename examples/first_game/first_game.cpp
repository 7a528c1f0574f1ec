// Deals a board, asks the solver about it, and lets the strategy play it to the end.

#include <iostream>
#include <sapper/board/deal.hpp>
#include <sapper/game/game.hpp>
#include <sapper/solver/odds.hpp>
#include <sapper/strategy/move.hpp>

int main() {
  const sapper::Deal request{.board = sapper::board_of(sapper::Level::beginner),
                             .start = sapper::Start::opening,
                             .first = {4, 4},
                             .seed = 7};
  const auto layout = sapper::deal(request);
  if (!layout) {
    std::cerr << layout.error().message << '\n';
    return 1;
  }

  sapper::Game game(*layout);
  game.open(request.first);
  for (const std::string& row : game.position().rows()) std::cout << row << '\n';

  const sapper::Odds odds = sapper::analyze(game.position());
  std::cout << odds.safe.size() << " cells are proven safe and " << odds.mined.size() << " are mines\n";

  while (!game.over()) {
    for (const sapper::Cell cell : sapper::choose_move(game.position()).open) game.open(cell);
  }
  std::cout << "The game is " << sapper::name_of(game.phase()) << '\n';
}
