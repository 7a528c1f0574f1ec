#include "sapper/analysis/metrics.hpp"

#include <gtest/gtest.h>

#include "sapper/analysis/review.hpp"
#include "support/games.hpp"

namespace sapper {
namespace {

using namespace test;

TEST(Metrics, OfABoard) {
  EXPECT_EQ(measure_board(layout_from({"...", ".*.", "..."})),
            (BoardMetrics{.bbbv = 8, .openings = 0, .islands = 1, .zini = 5, .human_zini = 6}));
  EXPECT_EQ(measure_board(layout_from({"..*.."})),
            (BoardMetrics{.bbbv = 2, .openings = 2, .islands = 0, .zini = 2, .human_zini = 2}));
}

TEST(Metrics, OfAGameHalfDone) {
  Replay replay = replay_on(layout_from({"..*.*.*.."}));
  replay.cell_px = 32;
  add_click(replay, 500, {0, 0});
  add_click(replay, 1000, {2, 0}, EventKind::right_down);
  add_click(replay, 1500, {0, 0});
  add_click(replay, 2500, {3, 0});
  const GameMetrics metrics = measure_game(replay);
  EXPECT_EQ(metrics.result, GameResult::unfinished);
  EXPECT_EQ(metrics.solved_bbbv, 2);
  EXPECT_EQ(metrics.path, 7 * 16);
  EXPECT_EQ(metrics.bbbv_per_second(), 1);
  EXPECT_EQ(metrics.efficiency(), 0.5);
  EXPECT_EQ(metrics.correctness(), 0.75);
  EXPECT_EQ(metrics.estimated_time_ms(), 4000);
  EXPECT_EQ(metrics.rqp(), 2);
  EXPECT_EQ(metrics.stnb(), std::nullopt);
}

TEST(Metrics, UnderCascadeRulesEachClickThatOpensSolvesOne) {
  Random random(5);
  for (int trial = 0; trial < 40; ++trial) {
    const Size size{1 + random.below(150), 1 + random.below(6)};
    Replay replay = replay_on(Layout(scatter_mines({size, size.area() * 2 / 5}, {}, random)));
    replay.rules.cascade = true;
    Game game(*replay.layout, replay.rules);
    int clicks = 0;
    while (!game.over()) {
      const Cell cell = any_cell(size, random);
      if (replay.layout->is_mine(cell) || !game.open(cell)) continue;
      add_click(replay, ++clicks, cell);
      if (clicks != 2) continue;
      ASSERT_EQ(measure_game(replay).solved_bbbv, 2);
    }
    ASSERT_EQ(measure_game(replay).efficiency(), 1);
    ASSERT_EQ(measure_board(*replay.layout, replay.rules).bbbv, clicks);
    ASSERT_EQ(measure_board(*replay.layout, replay.rules).zini, std::nullopt);
    int solved = 0;
    for (const ReviewedMove& move : review_game(replay).moves) ASSERT_EQ(move.solved_bbbv, ++solved);
    ASSERT_EQ(solved, clicks);
  }
}

TEST(Metrics, AWinInNoTimeHasNoSpeed) {
  Replay replay = replay_on(layout_from({"..*"}));
  add_click(replay, 90, {0, 0});
  const GameMetrics metrics = measure_game(replay);
  EXPECT_EQ(metrics.result, GameResult::won);
  EXPECT_EQ(metrics.time_ms, 0);
  EXPECT_EQ(metrics.bbbv_per_second(), std::nullopt);
}

}  // namespace
}  // namespace sapper
