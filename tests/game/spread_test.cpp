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

TEST(Spread, ALossShowsEachUnflaggedMineAndARestartLeavesNoTrace) {
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    const Layout layout = test::any_layout(random);
    const Size size = layout.size();
    Game game(layout);
    for (int marks = random.below(1 + size.area() / 4); marks > 0; --marks) {
      game.mark(test::any_cell(size, random), true);
    }
    if (const Cell cell = test::any_cell(size, random); layout.is_mine(cell) && game.can_open(cell)) {
      const Game before = game;
      game.open(cell);
      for_each_cell(size.bounds(), [&](Cell other) {
        const bool flagged = before[other] == Tile::flag;
        const Tile if_mine = flagged ? Tile::flag : Tile::mine;
        const Tile if_safe = flagged ? Tile::wrong_flag : before[other];
        const Tile expected = layout.is_mine(other) ? if_mine : if_safe;
        ASSERT_EQ(game[other], other == cell ? Tile::exploded : expected) << "trial " << trial;
      });
    } else {
      game.defer_spreads();
      game.open(cell);
      game.spread(1);
    }

    game.restart();
    ASSERT_EQ(game.layout(), nullptr);
    ASSERT_FALSE(game.spreading());
    Game fresh(layout);
    game.set_layout(fresh.shared_layout());
    const Cell first = test::any_cell(size, random);
    fresh.open(first);
    game.open(first);
    while (game.spreading()) game.spread(1000);
    ASSERT_TRUE(std::ranges::equal(game.tiles(), fresh.tiles())) << "trial " << trial;
    ASSERT_EQ(game.phase(), fresh.phase());
    ASSERT_EQ(game.mines_left(), fresh.mines_left());
  }
}

}  // namespace
}  // namespace sapper
