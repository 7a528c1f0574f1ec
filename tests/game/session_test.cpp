#include "sapper/game/session.hpp"

#include <gtest/gtest.h>

#include "game/rig.hpp"

namespace sapper {
namespace {

using test::Rig;

Rig undealt(Board board) {
  Replay replay;
  replay.board = board;
  return Rig(replay);
}

TEST(Session, TheFirstClickWaitsForALayoutAndLosesNoLaterClick) {
  Rig rig = undealt({{5, 1}, 2});
  rig.at({1, 0}, "rc rr lc lr");
  EXPECT_EQ(rig.session.awaited_cell(), std::nullopt) << "a click on a flag opens nothing";
  rig.at({0, 0}, "lc lr").at({2, 0}, "lc lr");
  EXPECT_EQ(rig.session.awaited_cell(), (Cell{0, 0}));
  EXPECT_EQ(rig.session.set_layout(test::layout_from({".*..."}), {}, 900).error().code, "wrong-layout");
  ASSERT_TRUE(rig.session.set_layout(test::layout_from({".*.*."}), {}, 900));
  rig.session.work();
  EXPECT_EQ(rig.row(), "1F2..");
  EXPECT_EQ(rig.playback().started_ms(), 900);
  EXPECT_EQ(rig.playback().effective_clicks(), (ClickCounts{2, 1, 0}));
}

TEST(Session, OnAStandInAGuessWaitsLooksPressedAndLosesNoLaterClick) {
  const auto cells = [](const std::string& row) { return test::layout_from({row}).mines(); };
  Rig rig({".*...*.."});
  ASSERT_TRUE(rig.session.set_stand_in(std::nullopt, cells("*.......")));
  rig.at({0, 0}, "lc lr").at({2, 0}, "lc lr").at({7, 0}, "rc rr").at({4, 0}, "lc lr");
  rig.session.cancel_first_click();
  EXPECT_EQ(rig.session.awaited_cell(), (Cell{2, 0}));
  EXPECT_EQ(rig.pressed(), Rect::of({2, 0}));
  EXPECT_EQ(rig.row(), "1.......");

  EXPECT_EQ(rig.session.set_stand_in(test::layout_from({".*"}), std::nullopt).error().code, "wrong-layout");
  ASSERT_TRUE(rig.session.set_stand_in(test::layout_from({".*....*."}), cells("*.*.....")));
  rig.session.work();
  EXPECT_EQ(rig.session.awaited_cell(), (Cell{4, 0}));
  EXPECT_EQ(rig.row(), "1.1....F");
  ASSERT_TRUE(rig.session.set_stand_in(test::layout_from({".*..*..."}), std::nullopt));
  rig.session.work();
  EXPECT_EQ(rig.game().phase(), Phase::lost);
  EXPECT_EQ(rig.playback().time_ms(), 60) << "a click that waited keeps its time";
}

TEST(Session, AGuessThatWasAnsweredLateCanBePutOff) {
  Rig rig({".*."});
  ASSERT_TRUE(rig.session.set_stand_in(std::nullopt, test::layout_from({"*.."}).mines()));
  rig.at({0, 0}, "lc lr").at({2, 0}, "lc lr");
  ASSERT_TRUE(rig.session.set_stand_in(std::nullopt, std::nullopt, 9'000));
  rig.session.work();
  EXPECT_EQ(rig.game().phase(), Phase::won);
  EXPECT_EQ(rig.playback().time_ms(), 9'000 - rig.playback().started_ms().value());
}

TEST(Session, OnAStandInAChordWaitsForEachCellThatWasNotTold) {
  Rig rig({"...", "..*"});
  ASSERT_TRUE(rig.session.set_stand_in(std::nullopt, test::layout_from({"**.", "*.."}).mines()));
  rig.at({1, 0}, "lc lr").at({2, 1}, "rc rr").at({1, 0}, "mc mr");
  EXPECT_EQ(rig.session.awaited_cell(), (Cell{2, 0}));
  ASSERT_TRUE(rig.session.set_stand_in(std::nullopt, test::layout_from({"***", "*.."}).mines()));
  rig.session.work();
  EXPECT_EQ(rig.session.awaited_cell(), (Cell{1, 1}));
  EXPECT_EQ(rig.row(), ".1.");
}

TEST(Session, AFirstClickCanBeCancelled) {
  Rig rig = undealt({{5, 1}, 2});
  rig.at({0, 0}, "lc lr").session.cancel_first_click();
  rig.session.work();
  EXPECT_EQ(rig.session.awaited_cell(), std::nullopt);
  EXPECT_TRUE(rig.pressed().empty());
  EXPECT_EQ(rig.at({3, 0}, "lc lr").session.awaited_cell(), (Cell{3, 0}));
}

TEST(Session, TheFirstClickCanWinInNoTime) {
  Rig rig(test::replay_on(deal({{{5, 5}, 16}, Start::opening, {2, 2}}).value()));
  rig.at({2, 2}, "lc lr");
  EXPECT_EQ(rig.game().phase(), Phase::won);
  EXPECT_EQ(rig.playback().time_ms(), 0);
}

TEST(Session, ClicksMadeDuringASlicedSpreadArePlayedAfterIt) {
  std::vector<std::string> rows(200, std::string(200, '.'));
  rows[199][198] = rows[198][198] = rows[198][199] = '*';
  Rig rig(rows);
  rig.session.act(Action::dig, {0, 0}, 0);
  ASSERT_TRUE(rig.session.work(1000));
  EXPECT_LT(rig.game().opened_count(), 2000);
  rig.session.act(Action::dig, {199, 199}, 70);
  while (rig.session.work(1000)) ASSERT_NE(rig.game().phase(), Phase::lost);
  EXPECT_EQ(rig.game().phase(), Phase::won);
  EXPECT_EQ(rig.playback().time_ms(), 70);
}

TEST(Session, ATapDigsFlagsOrChords) {
  Rig rig({"*..*.."});
  for (const auto& [action, col] : {std::pair{Action::dig, 1}, {Action::flag, 0}, {Action::flag, 1}}) {
    rig.session.act(action, {col, 0}, 0);
    rig.session.work();
  }
  EXPECT_EQ(rig.row(), "F11...");
}

TEST(Session, UndoTakesBackOnlyTheFatalClick) {
  for (const char* fatal : {"lc rc lr", "lc rc rr", "mc mr"}) {
    Rig rig({"*..*.."});
    EXPECT_FALSE(rig.at({1, 0}, "lc lr").session.undo());
    rig.at({2, 0}, "rc rr").at({1, 0}, fatal);
    ASSERT_TRUE(rig.session.undo());
    rig.session.work();
    EXPECT_EQ(rig.row(), ".1F...");
    EXPECT_TRUE(rig.session.replay().aids.undo);
    EXPECT_EQ(rig.at({4, 0}, "lc lr").row(), ".1F.1.") << fatal;
  }
}

TEST(Session, SeeksBothWaysAndPlaysOnFromThere) {
  Rig rig({".*.*."});
  rig.at({0, 0}, "lc lr").at({2, 0}, "lc lr").at({3, 0}, "lc lr");
  for (const auto& [events, row] : {std::pair{4, "1.2.."}, {99, "1.2.."}, {0, "....."}, {3, "1...."}}) {
    rig.session.seek(events);
    EXPECT_EQ(rig.at({4, 0}, "lc lr").row(), row);
  }
  rig.session.branch();
  EXPECT_EQ(rig.at({4, 0}, "lc lr").row(), "1...1");
  EXPECT_TRUE(rig.session.replay().aids.retry);
}

TEST(Session, RecordsTheQuestionMarkSetting) {
  Rig rig({".*."});
  rig.session.set_question_marks(true, 0);
  rig.at({0, 0}, "rc rr rc rr");
  rig.session.set_question_marks(false, rig.now);
  rig.at({2, 0}, "rc rr rc rr");
  const Playback again = play(rig.session.replay());
  EXPECT_EQ((again.game()[{0, 0}]), Tile::question);
  EXPECT_EQ((again.game()[{2, 0}]), Tile::covered);
}

TEST(Session, AHugeBoardsRecordKeepsNoPointerTrail) {
  for (const auto& [side, events] : {std::pair{30, 4U}, {300, 2U}}) {
    Rig rig(test::replay_on(deal({{{side, side}, side * side / 2}, Start::safe, {0, 0}}).value()));
    rig.at({0, 0}, "lc lr").at({1, 1}, "mv").at({2, 2}, "mv");
    EXPECT_EQ(rig.session.replay().events.size(), events);
  }
}

}  // namespace
}  // namespace sapper
