#include "sapper/analysis/fewest_clicks.hpp"

#include <gtest/gtest.h>

#include "sapper/analysis/metrics.hpp"
#include "support/games.hpp"

namespace sapper {
namespace {

using namespace test;

TEST(FewestClicks, WinsInTheLesserZiniAndWastesNothing) {
  Random random(8);
  for (int trial = 0; trial < 100; ++trial) {
    const Replay game = replay_on(any_layout(random));
    const BoardMetrics board = measure_board(*game.layout);
    const GameMetrics way = measure_game(fewest_clicks(game).value());
    ASSERT_EQ(way.result, GameResult::won);
    ASSERT_EQ(way.clicks.total(), std::min(board.zini, board.human_zini));
    ASSERT_EQ(way.effective, way.clicks);
  }
}

TEST(FewestClicks, WinsUnderTheOtherRules) {
  Random random(9);
  for (int trial = 0; trial < 60; ++trial) {
    Replay game = replay_on(any_layout(random));
    game.rules.flag_all = trial % 3 != 0;
    game.rules.cascade = trial % 3 != 1;
    const GameMetrics way = measure_game(fewest_clicks(game).value());
    ASSERT_EQ(way.result, GameResult::won);
    ASSERT_EQ(way.effective, way.clicks);
    ASSERT_EQ(way.clicks.right, game.rules.flag_all ? game.board.mines : 0);
  }
}

TEST(FewestClicks, RefusesABoardThatIsNotDealtOrTooLarge) {
  EXPECT_EQ(fewest_clicks(Replay{}).error().code, "not-dealt");
  EXPECT_EQ(fewest_clicks(replay_on(Layout(BitGrid({1001, 1000})))).error().code, "too-large-to-search");
}

}  // namespace
}  // namespace sapper
