#include <gtest/gtest.h>

#include <algorithm>

#include "sapper/game/game.hpp"
#include "support/layouts.hpp"

namespace sapper {
namespace {

void spread_naively(const Layout& layout, bool cascade, Cell start, std::vector<Tile>& tiles) {
  const Size size = layout.size();
  for (std::vector<Cell> stack{start}; !stack.empty();) {
    const Cell cell = stack.back();
    stack.pop_back();
    Tile& tile = tiles[size.index(cell)];
    if (is_open(tile) || layout.is_mine(cell) || (tile == Tile::flag && !cascade)) continue;
    tile = number_tile(layout.number(cell));
    for_each_neighbour(size, cell, [&](Cell next) {
      if (cascade ? next.col == cell.col || next.row == cell.row : tile == number_tile(0))
        stack.push_back(next);
    });
  }
}

void expect_naive_spread(Game& game, Cell start, int slice) {
  const Size size = game.board().size;
  const std::vector before(game.tiles().begin(), game.tiles().end());
  std::vector expected = before;
  spread_naively(*game.layout(), game.rules().cascade, start, expected);

  game.take_changes();
  game.open(start);
  while (game.spreading()) game.spread(slice);
  const Rect changed = game.take_changes();
  ASSERT_TRUE(std::ranges::equal(game.tiles(), expected));
  ASSERT_EQ(game.opened_count(), std::ranges::count_if(expected, is_open));
  ASSERT_EQ(game.mines_left(), game.board().mines - std::ranges::count(expected, Tile::flag));
  for (int i = 0; i < size.area(); ++i)
    ASSERT_TRUE(before[i] == expected[i] || changed.contains(size.cell(i)));
}

TEST(Spread, EqualsANaiveOneOnBoardsWithMarks) {
  Random random(4);
  for (int trial = 0; trial < 600; ++trial) {
    const Layout layout = test::any_layout(random);
    // Under "flag them all" no win places flags of its own.
    Game game(layout, {.flag_all = true, .cascade = trial % 3 == 0});
    if (trial % 2 == 0) game.defer_spreads();
    for (int click = 0; click < 5; ++click) {
      for (int marks = random.below(1 + layout.size().area() / 20); marks > 0; --marks) {
        game.mark(test::any_cell(layout.size(), random), true);
      }
      const Cell start = test::any_cell(layout.size(), random);
      if (layout.is_mine(start) || !game.can_open(start)) continue;
      ASSERT_NO_FATAL_FAILURE(expect_naive_spread(game, start, 1 + random.below(500))) << "trial " << trial;
    }
  }
}

}  // namespace
}  // namespace sapper
