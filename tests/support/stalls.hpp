#pragma once

#include <set>

#include "sapper/game/game.hpp"
#include "support/oracle.hpp"

namespace sapper::test {

/// Plays on with the tests' own solver, to the win or to a guess.
void play_through_stalls(Game& game, auto at_stall) {
  std::set<Cell> mines;
  while (!game.over()) {
    std::set<Cell> safe = safe_by(Grade::pair, game.position(), mines);
    if (safe.empty()) {
      const Forced forced = forced_by(Grade::count, game.position(), mines);
      if (forced.safe.empty()) return;
      at_stall();
      mines.insert(forced.mined.begin(), forced.mined.end());
      safe = forced.safe;
    }
    for (const Cell cell : safe) game.open(cell);
  }
}

}  // namespace sapper::test
