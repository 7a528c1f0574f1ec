#include "sapper/strategy/endgame.hpp"

#include <gtest/gtest.h>

#include "support/positions.hpp"

namespace sapper::strategy {
namespace {

std::optional<int> best_wins(const Position& position, std::int64_t steps = 2'000'000'000) {
  const counting::Knowledge knowledge(position);
  counting::Counter counter;
  Region region;
  EXPECT_EQ(counter.count(knowledge), OddsStatus::exact);
  EXPECT_TRUE(region.take_all(knowledge, counter, 10'000));
  const auto best = Endgame().solve(region, {steps});
  return best ? std::optional(best->wins) : std::nullopt;
}

// With a safe first click, best play wins this many of the layouts that leave that cell free. Those are the
// layouts that best play wins with an unprotected one.
TEST(Endgame, FindsThePublishedOptima) {
  struct Optimum {
    Board board;
    int wins;
  };
  for (const auto& [board, wins] : {Optimum{{{3, 3}, 2}, 24},
                                    {{{3, 3}, 3}, 33},
                                    {{{3, 3}, 4}, 27},
                                    {{{4, 4}, 2}, 102},
                                    {{{4, 4}, 3}, 400},
                                    {{{4, 4}, 4}, 961},
                                    {{{4, 4}, 5}, 1461},
                                    {{{4, 4}, 6}, 1584},
                                    {{{5, 5}, 2}, 266},
                                    {{{5, 5}, 3}, 1798}}) {
    EXPECT_EQ(best_wins(Position(board)), wins) << to_string(board);
  }
}

TEST(Endgame, GivesUpWhenItsStepsRunOut) { EXPECT_EQ(best_wins(Position({{4, 4}, 5}), 100), std::nullopt); }

}  // namespace
}  // namespace sapper::strategy
