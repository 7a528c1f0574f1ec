#include <gtest/gtest.h>

#include "game/rig.hpp"

namespace sapper {
namespace {

using test::frame;
using test::Rig;

/// The 1 at column 1 is open, and the mine beside it flagged: a chord there opens column 2.
Rig ready_to_chord(ChordStyle style = ChordStyle::none) {
  Rig rig({"*..*.."}, style);
  rig.at({1, 0}, "lc lr").at({0, 0}, "rc rr");
  rig.now += 1000;
  return rig;
}

TEST(Mouse, OpensWhereTheButtonIsReleased) {
  Rig rig({".*.*."});
  rig.at({0, 0}, "lc");
  EXPECT_EQ(rig.pressed(), Rect::of({0, 0}));
  rig.at({2, 0}, "mv");
  EXPECT_EQ(rig.pressed(), Rect::of({2, 0}));
  EXPECT_EQ(rig.at({2, 0}, "lr").row(), "..2..");
}

TEST(Mouse, OpensNothingWhenPressOrReleaseIsOffTheBoard) {
  Rig rig({".*."});
  EXPECT_EQ(rig.at({0, 0}, "lc").at(frame, "lr").row(), "...");
  EXPECT_EQ(rig.at(frame, "lc").at({0, 0}, "lr").row(), "...");
}

TEST(Mouse, FlagsOnThePress) { EXPECT_EQ(Rig({".*."}).at({1, 0}, "rc").row(), ".F."); }

TEST(Mouse, CountsEachWayToChordAsOneChord) {
  for (const char* kinds : {"lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr", "mc mr", "sc lr",
                            "lc cc lr rr", "l r l r", "m m"}) {
    Rig rig = ready_to_chord();
    EXPECT_EQ(rig.at({1, 0}, kinds).row(), "F11...") << kinds;
    EXPECT_EQ(rig.playback().clicks(), (ClickCounts{1, 1, 1})) << kinds;
  }
}

TEST(Mouse, TheSecondReleaseOfAChordOpensNothing) {
  EXPECT_EQ(ready_to_chord().at({1, 0}, "lc rc rr").at({4, 0}, "lr").row(), "F11...");
}

TEST(Mouse, TheOneAndAHalfClickFlagsAndChords) {
  Rig rig({"*..*.."});
  EXPECT_EQ(rig.at({1, 0}, "lc lr").at({0, 0}, "rc").at({1, 0}, "mv lc lr rr").row(), "F11...");
  EXPECT_EQ(rig.playback().clicks(), (ClickCounts{1, 1, 1}));
  EXPECT_EQ(rig.playback().effective_clicks(), (ClickCounts{1, 1, 1}));
}

TEST(Mouse, TheSettingAddsAWayToChord) {
  EXPECT_EQ(ready_to_chord(ChordStyle::none).at({1, 0}, "lc lr lc lr").row(), "F1....");
  EXPECT_EQ(ready_to_chord(ChordStyle::left_click).at({1, 0}, "lc lr").row(), "F11...");
  Rig rig = ready_to_chord(ChordStyle::double_click);
  EXPECT_EQ(rig.at({1, 0}, "lc lr").row(), "F1....");
  rig.now += 500;
  EXPECT_EQ(rig.at({1, 0}, "lc lr").row(), "F1....");
  EXPECT_EQ(rig.at({1, 0}, "lc lr").row(), "F11...");
}

TEST(Mouse, APressOnANumberDoesNotSlipOntoACoveredCell) {
  for (const ChordStyle style : {ChordStyle::left_click, ChordStyle::double_click}) {
    Rig rig = ready_to_chord(style);
    EXPECT_TRUE(rig.at({1, 0}, "lc").at({3, 0}, "mv").pressed().empty());
    EXPECT_EQ(rig.at({3, 0}, "lr").game().phase(), Phase::playing);
  }
}

TEST(Mouse, ARightPressOnTheFrameCanFinishAChordAndUndoesNoCount) {
  Rig rig({"*.."});
  rig.at({1, 0}, "lc lr").at({0, 0}, "rc rr").at(frame, "rc").at({1, 0}, "lc lr");
  EXPECT_EQ(rig.game().phase(), Phase::won);
  EXPECT_FALSE(rig.playback().flagless());
  EXPECT_EQ(rig.playback().clicks(), (ClickCounts{1, 1, 1}));
}

TEST(Mouse, AChordThatWinsOrLosesStopsTheClock) {
  for (const auto& [flagged, phase] : {std::pair{0, Phase::won}, std::pair{2, Phase::lost}}) {
    Rig rig({"*.."});
    rig.at({1, 0}, "lc lr").at({flagged, 0}, "rc rr").at({1, 0}, "lc rc lr rr mv lc lr");
    EXPECT_EQ(rig.game().phase(), phase);
    EXPECT_EQ(rig.playback().time_ms(), 50);
  }
}

TEST(Mouse, RandomButtonsAndBlursLeaveNothingPressedAndReplayAlike) {
  const std::vector<std::string> kinds{"mv", "lc", "lr", "rc", "rr", "mc", "mr"};
  Random random(5);
  for (int trial = 0; trial < 300; ++trial) {
    const Controls controls{trial % 2 == 0, static_cast<ChordStyle>(trial % 3)};
    Rig rig(test::replay_on(Layout(scatter_mines({{8, 8}, 8}, {}, random)), controls));
    for (int step = 0; step < 60; ++step) {
      const int clicks = rig.playback().clicks().total();
      rig.at({random.below(10) - 1, random.below(10) - 1}, kinds[random.below(7)]);
      if (random.below(10) == 0) rig.session.release_buttons(rig.now);
      ASSERT_GE(rig.playback().clicks().total(), clicks);
    }
    rig.session.release_buttons(rig.now);
    ASSERT_TRUE(rig.at({4, 4}, "mv").pressed().empty());
    const Playback again = play(rig.session.replay());
    ASSERT_TRUE(std::ranges::equal(again.game().tiles(), rig.game().tiles()));
    ASSERT_EQ(again.clicks(), rig.playback().clicks());
    ASSERT_EQ(again.time_ms(), rig.playback().time_ms());
  }
}

}  // namespace
}  // namespace sapper
