#include <gmock/gmock.h>

#include "sapper/training/streak.hpp"
#include "support/oracle.hpp"

namespace sapper::training {
namespace {

Date march(int day) { return parse_date("2027-03-01").value() + std::chrono::days(day - 1); }

LocalTime local(int day, int hour, int hours_east = 0) {
  const auto utc = march(day).time_since_epoch() + std::chrono::hours(hour - hours_east);
  return {std::chrono::milliseconds(utc).count(), 60 * hours_east};
}

DailyResult won_on(int day, int hour = 12, int hours_east = 0) {
  return {march(day), true, local(day, hour, hours_east)};
}

TEST(Daily, NeedsNoGuessAndGrowsFromMondayToSunday) {
  Board easier;
  Grade easier_grade = Grade::basic;
  for (int day = 1; day <= 7; ++day) {
    const auto [deal, board] = daily_board(march(day));
    EXPECT_GT(deal.board.mines * easier.size.area() + 1, easier.mines * deal.board.size.area());
    EXPECT_GT(deal.board.mines, easier.mines);
    EXPECT_GE(board.grade, easier_grade);
    if (day <= 4) {
      EXPECT_TRUE(test::can_be_cleared(board.layout, deal.first, board.grade));
    }
    easier = deal.board;
    easier_grade = board.grade;
  }
}

TEST(Daily, ReadsOnlyRealDates) {
  for (const char* text : {"2028-02-29", "0001-01-01", "9999-12-31"}) {
    EXPECT_EQ(to_string(parse_date(text).value()), text);
  }
  for (const char* text :
       {"2027-02-29", "2027-13-01", "2027-00-10", "2027-3-1", "01-03-2027", "2027-03-011", ""}) {
    EXPECT_FALSE(parse_date(text)) << text;
  }
}

TEST(Streak, LastsUntilADayIsMissedOrLost) {
  std::vector<DailyResult> results{won_on(1), won_on(2), won_on(3)};
  EXPECT_EQ(streak_of(results, local(4, 23)).current, 3);
  const Streak lapsed = streak_of(results, local(5, 1));
  EXPECT_EQ(lapsed.current, 0);
  EXPECT_EQ(lapsed.best, 3);
  EXPECT_EQ(lapsed.missed, march(4));

  results.push_back(won_on(5));
  EXPECT_EQ(streak_of(results, local(5, 13)).current, 1);
  results.push_back({march(4), true, local(5, 14)});
  EXPECT_EQ(streak_of(results, local(5, 15)).current, 5) << "made up";
  results.back().won = false;
  EXPECT_EQ(streak_of(results, local(5, 15)).current, 1);
  EXPECT_EQ(streak_of(results, local(5, 15)).missed, std::nullopt);
}

TEST(Streak, StepsOverADayLostToATimeZone) {
  std::vector<DailyResult> results{won_on(1, 20, -8), won_on(2, 20, -8)};
  EXPECT_EQ(streak_of(results, local(4, 9, 13)).current, 2);
  results.push_back(won_on(4, 9, 13));
  EXPECT_EQ(streak_of(results, local(4, 10, 13)).current, 3);
  EXPECT_EQ(streak_of(results, local(3, 20, -8)).current, 3) << "and back again";
}

TEST(Streak, OutlivesAWrongClock) {
  std::vector<DailyResult> results{won_on(1), won_on(2), won_on(3)};
  EXPECT_EQ(streak_of(results, local(-3000, 12)).current, 3);
  results.push_back(won_on(900));
  results.push_back(won_on(-3000));
  results.push_back(won_on(4));
  EXPECT_EQ(streak_of(results, local(4, 13)).current, 4);
}

}  // namespace
}  // namespace sapper::training
