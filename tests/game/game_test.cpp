#include "sapper/game/game.hpp"

#include <gmock/gmock.h>

#include "support/layouts.hpp"

namespace sapper {
namespace {

using test::layout_from;
using testing::ElementsAre;

TEST(Game, IsWonWhenEverySafeCellIsOpen) {
  Game game(layout_from({"..*.", "...."}));
  game.open({0, 0});
  EXPECT_THAT(game.position().rows(), ElementsAre("01..", "01.."));
  for (const Cell cell : {Cell{2, 1}, Cell{3, 0}}) game.open(cell);
  EXPECT_EQ(game.phase(), Phase::playing);
  game.open({3, 1});
  EXPECT_EQ(game.phase(), Phase::won);
  EXPECT_EQ((game[{2, 0}]), Tile::flag);
  EXPECT_EQ(game.mines_left(), 0);
}

TEST(Game, ALossShowsMinesAndWrongFlagsAndEndsPlay) {
  Game game(layout_from({"***.."}));
  game.mark({1, 0});
  game.mark({3, 0});
  game.open({0, 0});
  EXPECT_EQ(game.phase(), Phase::lost);
  EXPECT_THAT(std::vector(game.tiles().begin(), game.tiles().end()),
              ElementsAre(Tile::exploded, Tile::flag, Tile::mine, Tile::wrong_flag, Tile::covered));
  EXPECT_FALSE(game.open({4, 0}));
  EXPECT_FALSE(game.mark({4, 0}));
  EXPECT_THAT(game.position().rows(), ElementsAre(".F.F."));
}

TEST(Game, MarksCycleAndMinesLeftMayGoNegative) {
  Game game(layout_from({"*..."}));
  for (const int col : {1, 2, 3}) game.mark({col, 0});
  EXPECT_EQ(game.mines_left(), -2);
  EXPECT_FALSE(game.open({1, 0}));
  game.mark({1, 0}, true);
  game.mark({2, 0}, false);
  EXPECT_EQ((game[{1, 0}]), Tile::question);
  EXPECT_EQ((game[{2, 0}]), Tile::covered);
  EXPECT_EQ(game.mines_left(), 0);
  EXPECT_TRUE(game.open({1, 0}));
}

TEST(Game, ChordsOnlyWithExactlyAsManyFlagsAsTheNumber) {
  Game game(layout_from({"*.*", "...", "..."}));
  game.open({1, 1});
  game.mark({0, 0});
  EXPECT_FALSE(game.chord({1, 1}));
  game.mark({2, 0});
  game.mark({1, 0});
  EXPECT_FALSE(game.chord({1, 1}));
  game.mark({1, 0});
  EXPECT_TRUE(game.chord({1, 1}));
  EXPECT_EQ(game.phase(), Phase::won);
}

TEST(Game, AWrongChordOpensAllNeighboursAndLoses) {
  Game game(layout_from({"*..", "..."}));
  game.open({1, 0});
  game.mark({0, 1});
  game.chord({1, 0});
  EXPECT_EQ(game.phase(), Phase::lost);
  EXPECT_THAT(game.position().rows(), ElementsAre(".10", "F10"));
}

TEST(Game, AZeroChordsTheCellThatAFlagKeptShut) {
  Game game(layout_from({"....*"}));
  game.mark({1, 0});
  game.open({0, 0});
  EXPECT_THAT(game.position().rows(), ElementsAre("0F..."));
  game.mark({1, 0});
  EXPECT_TRUE(game.chord({0, 0}));
  EXPECT_EQ(game.phase(), Phase::won);
}

TEST(Game, FlagThemAllNeedsTheLastFlag) {
  Game game(layout_from({"*..*"}), {.flag_all = true});
  game.open({1, 0});
  game.open({2, 0});
  game.mark({0, 0});
  EXPECT_EQ(game.phase(), Phase::playing);
  game.mark({3, 0});
  EXPECT_EQ(game.phase(), Phase::won);
}

TEST(Game, CascadeOpensThroughNumbersAndFlagsButNotDiagonals) {
  Game game(layout_from({"..*.", "...*"}), {.cascade = true});
  game.mark({1, 1});
  game.open({1, 0});
  EXPECT_THAT(game.position().rows(), ElementsAre("01..", "012."));
  EXPECT_EQ(game.mines_left(), 2);
}

TEST(Game, AWindowMutesTheNumbersThatReachOutOfIt) {
  Game game(layout_from({"....*.", "......", "......"}));
  game.open({0, 0});
  const Position window = game.position({2, -5, 99, 99});
  EXPECT_THAT(window.rows(), ElementsAre("-1..", "-111", "-000"));
  EXPECT_EQ(window.cells_beyond, 6);
  EXPECT_EQ(window.mines, 1);
}

}  // namespace
}  // namespace sapper
