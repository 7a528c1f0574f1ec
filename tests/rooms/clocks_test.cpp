#include "server/hub/clocks.hpp"

#include <gtest/gtest.h>

namespace sapper::server {
namespace {

TEST(RoomClocks, ServedTimeStandsWhileTheHubIsHeldUpOrItsDatabaseFails) {
  ServedTime served(5000);
  served.begin_turn(5050, true);
  EXPECT_EQ(served.at(5020), 20);
  served.begin_turn(70'000, false);
  EXPECT_EQ(served.at(70'000), 1050);
  served.begin_turn(70'500, true);
  EXPECT_EQ(served.at(70'400), 1050);
  EXPECT_EQ(served.at(70'600), 1150);
}

TEST(RoomClocks, TheDateFollowsAStepAheadOnlyOnceItHasLasted) {
  constexpr std::int64_t step = 1'000'000'000;
  CautiousDate date(100, 0);
  EXPECT_EQ(date.read(step + 110, 10), 110);
  EXPECT_EQ(date.read(120, 20), 120);
  EXPECT_EQ(date.read(step + 600'110, 600'010), 600'110);
  EXPECT_EQ(date.read(step + 600'120, 600'020), step + 600'120);
  EXPECT_EQ(date.read(600'130, 600'030), 600'130);
}

}  // namespace
}  // namespace sapper::server
