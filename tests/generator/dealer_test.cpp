#include "sapper/generator/dealer.hpp"

#include <gtest/gtest.h>

namespace sapper {
namespace {

TEST(Dealer, AGamePlaysAlikeWithAndWithoutARecord) {
  constexpr Board board{{6, 6}, 7};
  int swapped = 0;
  for (const GameSpec& spec : {GameSpec{board}, normalized({board, {}, true}),
                               GameSpec{board, {.start = Start::any, .guesses = GuessRule::fair}},
                               GameSpec{board, {.guesses = GuessRule::forgiving}}}) {
    SeededGame seeded(spec);
    const Game& bare = seeded.game();
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      Session session = new_session(spec);
      seeded.restart(seed);
      Random random(seed + 100);
      const Cell first = board.size.cell(random.below(board.size.area()));
      for (Cell cell = first; !bare.over(); cell = board.size.cell(random.below(board.size.area()))) {
        if (!bare.can_open(cell)) continue;
        session.act(Action::dig, cell, 0);
        ASSERT_TRUE(deal_and_play(session, spec, seed));
        ASSERT_TRUE(seeded.open(cell));
        ASSERT_TRUE(std::ranges::equal(bare.tiles(), session.playback().game().tiles()));
      }
      EXPECT_EQ(session.replay().origin, spec.origin(seed, first));
      const bool as_dealt = *bare.layout() == deal(spec, seed, first)->layout;
      EXPECT_TRUE(as_dealt || spec.rules.guesses != GuessRule::classic);
      swapped += as_dealt ? 0 : 1;
    }
  }
  EXPECT_GT(swapped, 0);
}

TEST(Dealer, ACopyKeepsItsMinesWhenTheOriginalDealsAgain) {
  const GameSpec spec{board_of(Level::expert)};
  SeededGame original(spec, 1);
  ASSERT_TRUE(original.open({3, 3}));
  const SeededGame copy = original;
  original.restart(2);
  ASSERT_TRUE(original.open({5, 5}));
  EXPECT_EQ(*copy.game().layout(), deal(spec, 1, {3, 3})->layout);
  EXPECT_EQ(*original.game().layout(), deal(spec, 2, {5, 5})->layout);
}

TEST(Dealer, ARefusedFirstClickIsTakenBack) {
  const GameSpec spec{{{4, 4}, 12}, {.start = Start::opening}};
  Session session = new_session(spec);
  session.act(Action::dig, {1, 1}, 0);
  EXPECT_EQ(deal_and_play(session, spec, 1).error().code, "no-room-for-opening");
  EXPECT_FALSE(session.awaited_cell());
  session.act(Action::dig, {0, 0}, 5);
  EXPECT_TRUE(deal_and_play(session, spec, 1));
  EXPECT_EQ(session.playback().game().phase(), Phase::won);
}

TEST(Dealer, ATrialRefusesWhatAFirstClickWould) {
  EXPECT_EQ(try_dealing({{{9, 9}, 75}, {.start = Start::opening}}).error().code, "no-room-for-opening");
  EXPECT_EQ(try_dealing({{{9, 2}, 3}, {}, true}).error().code, "no-guess-odd-mines");
  EXPECT_EQ(try_dealing({{{4, 3}, 1}, {}, true, std::nullopt, 9}).error().code, "too-many-stalls");
  EXPECT_TRUE(try_dealing({{{9, 9}, 12}, {.max_number = 4}}));
}

TEST(Dealer, TheCountThatATrialNamesPassesItAndDealsFromAnywhere) {
  GameSpec spec{{{40, 30}, 700}, {}, true};
  const Error refusal = try_dealing(spec).error();
  ASSERT_EQ(refusal.code, "no-guess-too-dense");
  spec.board.mines = static_cast<int>(refusal.figures.at(0).second);
  EXPECT_TRUE(try_dealing(spec));
  for (int i = 0; i < 4; ++i) EXPECT_TRUE(deal(spec, 50 + i, {13 * i, 29 - 9 * i}));
}

}  // namespace
}  // namespace sapper
