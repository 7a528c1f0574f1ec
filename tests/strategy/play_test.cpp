#include <gmock/gmock.h>

#include "sapper/game/game.hpp"
#include "sapper/solver/odds.hpp"
#include "sapper/strategy/self_play.hpp"
#include "support/positions.hpp"

namespace sapper::strategy {
namespace {

using namespace test;

/// Plays as an outside referee would, and sees that a cell called safe is never a mine.
PlayedGame refereed(const Layout& layout, Effort effort) {
  Game game(layout);
  PlayedGame played{.guesses = -1};
  while (!game.over()) {
    const Move move = choose_move(game.position(), effort);
    if (move.open.empty()) return ADD_FAILURE() << shown(game.position()), played;
    played.guesses += move.risk ? 1 : 0;
    for (const Cell cell : move.open) {
      EXPECT_TRUE(move.risk || !layout.is_mine(cell));
      game.open(cell);
    }
  }
  played.won = game.phase() == Phase::won;
  return played;
}

TEST(Play, SelfPlayMakesTheMovesThatARefereeSees) {
  for (const Effort effort : {Effort::fast, Effort::strong}) {
    for (const Board board :
         {Board{{9, 9}, 18}, board_of(Level::expert), Board{{1, 12}, 3}, Board{{2, 2}, 3}}) {
      SelfPlay table(style_of(effort, board));
      for (std::uint64_t seed = 0; seed < (effort == Effort::fast ? 300 : 40); ++seed) {
        const Layout layout = deal({board, Start::safe, {0, 0}, seed}).value();
        const PlayedGame own = table.play(layout, {0, 0});
        const PlayedGame seen = refereed(layout, effort);
        ASSERT_EQ(std::pair(own.won, own.guesses), std::pair(seen.won, seen.guesses))
            << to_string(board) << ", seed " << seed;
      }
    }
  }
}

TEST(Play, AGuessStatesItsExactRisk) {
  const Position position = position_from({"1.......", "........", "........"}, 6);
  const Move move = choose_move(position);
  ASSERT_EQ(move.open.size(), 1U);
  EXPECT_DOUBLE_EQ(move.risk.value(), analyze(position).probabilities[position.size.index(move.open[0])]);
}

TEST(Play, AnUnavoidableCoinFlipIsTakenBeforeSaferCells) {
  const Move move = choose_move(position_from({".12..............", ".12.............."}, 5));
  EXPECT_THAT(move.open, testing::ElementsAre(testing::AnyOf(Cell{0, 0}, Cell{0, 1})));
  EXPECT_EQ(move.risk, 0.5);
}

TEST(Play, ThereIsNoMoveInAFinishedOrImpossiblePosition) {
  EXPECT_THAT(choose_move(position_from({"1."}, 1)).open, testing::IsEmpty());
  EXPECT_THAT(choose_move(position_from({"0.2.", "...."}, 7)).open, testing::IsEmpty());
}

TEST(Play, AWindowGetsAMoveEvenIfLookingAheadLeavesNothingInSight) {
  Random random(3);
  int guesses = 0;
  for (int round = 0; round < 300; ++round) {
    Position window = any_position({2 + random.below(3), 2 + random.below(3)}, random);
    window.cells_beyond = 500;
    window.mines += 100;
    const Move move = choose_move(window);
    guesses += move.risk ? 1 : 0;
    for (const Cell cell : move.open) ASSERT_EQ(window[cell], Tile::covered) << shown(window);
  }
  EXPECT_GT(guesses, 50);
}

TEST(Play, ACapOnTheNumbersLeavesAGuessWithoutARisk) {
  Position position = position_from({"1...", "....", "....", "...."}, 4);
  position.max_number = 2;
  const Move move = choose_move(position);
  EXPECT_EQ(move.open.size(), 1U);
  EXPECT_THAT(move.risk.value(), testing::IsNan());
}

TEST(Play, AFrontierTooWideToCountStillGetsAMove) {
  const Position wide = lattice(61, 1);
  const Move move = choose_move(wide, Effort::fast);
  ASSERT_FALSE(move.open.empty());
  for (const Cell cell : move.open) EXPECT_EQ(wide[cell], Tile::covered);
}

}  // namespace
}  // namespace sapper::strategy
