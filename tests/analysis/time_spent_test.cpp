#include "sapper/analysis/time_spent.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace sapper {
namespace {

using namespace test;

/// Opens `first`, flags a mine on and off at a pace of 100 ms, and then waits two seconds before `next`.
TimeSpent pausing_before(const std::vector<std::string>& rows, Cell first, Cell mine, Cell next) {
  Replay replay = replay_on(layout_from(rows));
  add_click(replay, 0, first);
  add_click(replay, 100, mine, EventKind::right_down);
  add_click(replay, 200, mine, EventKind::right_down);
  add_click(replay, 2300, next);
  return time_spent(replay);
}

TEST(TimeSpent, APauseGoesToTheEasiestMoveThatThereWas) {
  EXPECT_EQ(pausing_before({"..*..", "....*", "..*.."}, {0, 0}, {2, 0}, {2, 1}),
            (TimeSpent{.opening = 100, .flagging = 200, .pair = 2000}));
  EXPECT_EQ(pausing_before({"..*.", "...*"}, {0, 0}, {2, 0}, {2, 1}),
            (TimeSpent{.opening = 100, .flagging = 200, .guess = 2000}));
  EXPECT_EQ(pausing_before({"...*", "....", "..*.", "...."}, {0, 0}, {2, 2}, {3, 1}),
            (TimeSpent{.opening = 100, .flagging = 200, .basic = 2000}));
}

TEST(TimeSpent, IdleClicksTakeTheirShareOfAStretch) {
  Replay replay = replay_on(layout_from({".*.*."}));
  add_click(replay, 0, {0, 0});
  add_click(replay, 10, {0, 0});
  add_click(replay, 20, {0, 0});
  add_click(replay, 300, {2, 0});
  EXPECT_EQ(time_spent(replay), (TimeSpent{.opening = 100, .wasted = 200}));
}

TEST(TimeSpent, AddsUpToTheClockOfAnyFinishedGame) {
  Random random(4);
  int finished = 0;
  for (int trial = 0; trial < 100; ++trial) {
    const Replay replay = any_game(random, false);
    const Playback end = play(replay);
    if (!end.game().over()) continue;
    ++finished;
    const auto [opening, flagging, wasted, basic, pair, harder, guess] = time_spent(replay);
    ASSERT_EQ(opening + flagging + wasted + basic + pair + harder + guess, end.time_ms());
  }
  EXPECT_GT(finished, 20);
}

}  // namespace
}  // namespace sapper
