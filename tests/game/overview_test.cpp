#include "sapper/game/overview.hpp"

#include <gtest/gtest.h>

#include "support/layouts.hpp"

namespace sapper::test {
namespace {

Game half_played(Size size, Random& random) {
  Game game(Layout(scatter_mines({size, size.area() / (5 + random.below(10))}, {}, random)));
  for (int move = 0; move < 30; ++move) {
    const Cell cell = any_cell(size, random);
    if (game.layout()->is_mine(cell) || move % 5 == 0) {
      game.mark(cell);
    } else {
      game.open(cell);
    }
  }
  return game;
}

/// Returns the cells that were reported as changed.
Rect catch_up(Overview& overview, Game& game) {
  Rect changed;
  overview.invalidate(game.take_changes());
  while (!overview.up_to_date()) changed = changed.joined(overview.refresh_patch(game.tiles()));
  return changed;
}

void expect_block_counted(const Overview& overview, const Game& game, int level, Cell block) {
  const Size size = game.board().size;
  const int side = Overview::finest_block << level;
  int open = 0;
  int flagged = 0;
  for_each_cell({0, 0, side, side}, [&](Cell offset) {
    const Tile tile = game[{std::min(block.col * side + offset.col, size.width - 1),
                            std::min(block.row * side + offset.row, size.height - 1)}];
    open += is_number(tile) ? 1 : 0;
    flagged += tile == Tile::flag ? 1 : 0;
  });
  const Overview::Shares shares = overview.blocks(level)[overview.size(level).index(block)];
  ASSERT_NEAR(shares.open, 255.0 * open / (side * side), level + 1);
  ASSERT_NEAR(shares.flagged, 255.0 * flagged / (side * side), level + 1);
  ASSERT_EQ(shares.open > 0, open > 0);
}

TEST(Overview, EqualsPlainCountingAtEveryLevel) {
  Random random(61);
  for (const Size size : {Size{1, 1}, Size{257, 3}, Size{5, 515}, Size{301, 262}}) {
    Game game = half_played(size, random);
    Overview overview(size);
    catch_up(overview, game);
    for (int level = 0; level < Overview::levels; ++level) {
      for_each_cell(overview.size(level).bounds(),
                    [&](Cell block) { expect_block_counted(overview, game, level, block); });
    }
  }
}

TEST(Overview, ReportsOnlyThePatchesThatChanged) {
  Game game(Board{{600, 300}, 1});
  Overview overview(game.board().size);
  overview.invalidate({-5, -5, 9999, 9999});
  EXPECT_TRUE(catch_up(overview, game).empty());
  for (const char* step : {"flag", "unflag"}) {
    game.mark({599, 299});
    EXPECT_EQ(catch_up(overview, game), (Rect{512, 256, 600, 300})) << step;
  }
}

TEST(Overview, ReachesEveryPatchWhileOneKeepsChanging) {
  Game game(Board{{700, 1}, 1});
  Overview overview(game.board().size);
  game.mark({699, 0});
  Rect changed;
  for (int round = 0; round < 3; ++round) {
    overview.invalidate(game.board().size.bounds());
    changed = changed.joined(overview.refresh_patch(game.tiles()));
  }
  EXPECT_TRUE(changed.contains({699, 0}));
}

TEST(Overview, ShareClearedCountsSafeCells) {
  Game game(layout_from({"..*.."}));
  EXPECT_EQ(share_cleared(game), 0);
  game.open({0, 0});
  EXPECT_EQ(share_cleared(game), 0.5);
  EXPECT_EQ(share_cleared(Game(layout_from({"*"}))), 0);
}

TEST(NearestUnfinished, EqualsAPlainSearch) {
  Random random(62);
  int found = 0;
  for (int round = 0; round < 100; ++round) {
    const Size size{20 + random.below(150), 5 + random.below(30)};
    const Game game = half_played(size, random);
    const Cell from = any_cell(size, random);
    const std::array skipped{Rect::of(from).grown(random.below(4))};
    const auto distance = [&](Cell cell) {
      return (cell.col - from.col) * (cell.col - from.col) + (cell.row - from.row) * (cell.row - from.row);
    };
    std::optional<int> least;
    for_each_cell(size.bounds(), [&](Cell cell) {
      if (!game.can_open(cell) || game.opened().count_around(cell) == 0 || skipped[0].contains(cell)) return;
      least = std::min(distance(cell), least.value_or(distance(cell)));
    });
    if (!least) continue;
    ++found;
    EXPECT_EQ(distance(nearest_unfinished(game, from, skipped).value()), least);
  }
  EXPECT_GT(found, 90);
}

TEST(NearestUnfinished, FindsACellWalledInByFlagsAndNothingOnceOver) {
  Game game(layout_from({"...*."}));
  game.open({0, 0});
  EXPECT_EQ(nearest_unfinished(game, {4, 0}), (Cell{3, 0}));
  game.mark({3, 0});
  EXPECT_EQ(nearest_unfinished(game, {0, 0}), (Cell{4, 0}));
  EXPECT_EQ(nearest_unfinished(game, {0, 0}, std::array{Rect::of({4, 0})}), std::nullopt);
  game.open({4, 0});
  EXPECT_EQ(nearest_unfinished(game, {0, 0}), std::nullopt);
}

}  // namespace
}  // namespace sapper::test
