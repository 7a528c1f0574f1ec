#include <gtest/gtest.h>

#include "game/table.hpp"

namespace sapper {
namespace {

using test::frame;
using test::Table;

/// The 1 at column 1 is open, and the mine beside it flagged: a chord there opens column 2.
Table ready_to_chord(ChordStyle style = ChordStyle::none) {
  Table table({"*..*.."}, style);
  table.at({1, 0}, "lc lr").at({0, 0}, "rc rr");
  table.now += 1000;
  return table;
}

TEST(Mouse, OpensWhereTheButtonIsReleased) {
  Table table({".*.*."});
  table.at({0, 0}, "lc");
  EXPECT_EQ(table.pressed(), Rect::of({0, 0}));
  table.at({2, 0}, "mv");
  EXPECT_EQ(table.pressed(), Rect::of({2, 0}));
  EXPECT_EQ(table.at({2, 0}, "lr").row(), "..2..");
}

TEST(Mouse, OpensNothingWhenPressOrReleaseIsOffTheBoard) {
  Table table({".*."});
  EXPECT_EQ(table.at({0, 0}, "lc").at(frame, "lr").row(), "...");
  EXPECT_EQ(table.at(frame, "lc").at({0, 0}, "lr").row(), "...");
}

TEST(Mouse, FlagsOnThePress) { EXPECT_EQ(Table({".*."}).at({1, 0}, "rc").row(), ".F."); }

TEST(Mouse, CountsEachWayToChordAsOneChord) {
  for (const char* kinds : {"lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr", "mc mr", "sc lr",
                            "lc cc lr rr", "l r l r", "m m"}) {
    Table table = ready_to_chord();
    EXPECT_EQ(table.at({1, 0}, kinds).row(), "F11...") << kinds;
    EXPECT_EQ(table.playback().clicks(), (ClickCounts{1, 1, 1})) << kinds;
  }
}

TEST(Mouse, TheSecondReleaseOfAChordOpensNothing) {
  EXPECT_EQ(ready_to_chord().at({1, 0}, "lc rc rr").at({4, 0}, "lr").row(), "F11...");
}

TEST(Mouse, TheOneAndAHalfClickFlagsAndChords) {
  Table table({"*..*.."});
  EXPECT_EQ(table.at({1, 0}, "lc lr").at({0, 0}, "rc").at({1, 0}, "mv lc lr rr").row(), "F11...");
  EXPECT_EQ(table.playback().clicks(), (ClickCounts{1, 1, 1}));
  EXPECT_EQ(table.playback().effective_clicks(), (ClickCounts{1, 1, 1}));
}

TEST(Mouse, TheSettingAddsAWayToChord) {
  EXPECT_EQ(ready_to_chord(ChordStyle::none).at({1, 0}, "lc lr lc lr").row(), "F1....");
  EXPECT_EQ(ready_to_chord(ChordStyle::left_click).at({1, 0}, "lc lr").row(), "F11...");
  Table table = ready_to_chord(ChordStyle::double_click);
  EXPECT_EQ(table.at({1, 0}, "lc lr").row(), "F1....");
  table.now += 500;
  EXPECT_EQ(table.at({1, 0}, "lc lr").row(), "F1....");
  EXPECT_EQ(table.at({1, 0}, "lc lr").row(), "F11...");
}

TEST(Mouse, APressOnANumberDoesNotSlipOntoACoveredCell) {
  for (const ChordStyle style : {ChordStyle::left_click, ChordStyle::double_click}) {
    Table table = ready_to_chord(style);
    EXPECT_TRUE(table.at({1, 0}, "lc").at({3, 0}, "mv").pressed().empty());
    EXPECT_EQ(table.at({3, 0}, "lr").game().phase(), Phase::playing);
  }
}

TEST(Mouse, ARightPressOnTheFrameCanFinishAChordAndUndoesNoCount) {
  Table table({"*.."});
  table.at({1, 0}, "lc lr").at({0, 0}, "rc rr").at(frame, "rc").at({1, 0}, "lc lr");
  EXPECT_EQ(table.game().phase(), Phase::won);
  EXPECT_FALSE(table.playback().flagless());
  EXPECT_EQ(table.playback().clicks(), (ClickCounts{1, 1, 1}));
}

TEST(Mouse, AChordThatWinsOrLosesStopsTheClock) {
  for (const auto& [flagged, phase] : {std::pair{0, Phase::won}, std::pair{2, Phase::lost}}) {
    Table table({"*.."});
    table.at({1, 0}, "lc lr").at({flagged, 0}, "rc rr").at({1, 0}, "lc rc lr rr mv lc lr");
    EXPECT_EQ(table.game().phase(), phase);
    EXPECT_EQ(table.playback().time_ms(), 50);
  }
}

TEST(Mouse, RandomButtonsAndBlursLeaveNothingPressedAndReplayAlike) {
  const std::vector<std::string> kinds{"mv", "lc", "lr", "rc", "rr", "mc", "mr"};
  Random random(5);
  for (int trial = 0; trial < 300; ++trial) {
    const Controls controls{trial % 2 == 0, static_cast<ChordStyle>(trial % 3)};
    Table table(test::replay_on(Layout(scatter_mines({{8, 8}, 8}, {}, random)), controls));
    for (int step = 0; step < 60; ++step) {
      const int clicks = table.playback().clicks().total();
      table.at({random.below(10) - 1, random.below(10) - 1}, kinds[random.below(7)]);
      if (random.below(10) == 0) table.session.release_buttons(table.now);
      ASSERT_GE(table.playback().clicks().total(), clicks);
    }
    table.session.release_buttons(table.now);
    ASSERT_TRUE(table.at({4, 4}, "mv").pressed().empty());
    const Playback again = play(table.session.replay());
    ASSERT_TRUE(std::ranges::equal(again.game().tiles(), table.game().tiles()));
    ASSERT_EQ(again.clicks(), table.playback().clicks());
    ASSERT_EQ(again.time_ms(), table.playback().time_ms());
  }
}

}  // namespace
}  // namespace sapper
