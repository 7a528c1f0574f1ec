#pragma once

#include <vector>

#include "sapper/game/game.hpp"
#include "sapper/solver/odds.hpp"
#include "support/layouts.hpp"

namespace sapper::test {

/// The clicks that win a game for a player who guesses anywhere, and never hits a mine. A `careful` one first
/// opens all that is proven, so that each guess is forced.
inline std::vector<Cell> lucky_clicks(const Layout& layout, bool careful, Random& random) {
  Game game(layout);
  std::vector<Cell> clicks;
  const auto click = [&](Cell cell) {
    if (!layout.is_mine(cell) && game.open(cell)) clicks.push_back(cell);
  };
  while (!game.over()) {
    const std::size_t before = clicks.size();
    if (careful) {
      for (const Cell cell : analyze(game.position()).safe) click(cell);
    }
    while (clicks.size() == before) click(any_cell(layout.board().size, random));
  }
  return clicks;
}

}  // namespace sapper::test
