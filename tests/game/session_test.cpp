#include "sapper/game/session.hpp"

#include <gtest/gtest.h>

#include "game/table.hpp"

namespace sapper {
namespace {

using test::Table;

Table undealt(Board board) {
  Replay replay;
  replay.board = board;
  return Table(replay);
}

TEST(Session, TheFirstClickWaitsForALayoutAndLosesNoLaterClick) {
  Table table = undealt({{5, 1}, 2});
  table.at({1, 0}, "rc rr lc lr");
  EXPECT_EQ(table.session.awaited_cell(), std::nullopt) << "a click on a flag opens nothing";
  table.at({0, 0}, "lc lr").at({2, 0}, "lc lr");
  EXPECT_EQ(table.session.awaited_cell(), (Cell{0, 0}));
  EXPECT_EQ(table.session.set_layout(test::layout_from({".*..."}), {}, 900).error().code, "wrong-layout");
  ASSERT_TRUE(table.session.set_layout(test::layout_from({".*.*."}), {}, 900));
  table.session.work();
  EXPECT_EQ(table.row(), "1F2..");
  EXPECT_EQ(table.playback().started_ms(), 900);
  EXPECT_EQ(table.playback().effective_clicks(), (ClickCounts{2, 1, 0}));
}

TEST(Session, AFirstClickCanBeCancelled) {
  Table table = undealt({{5, 1}, 2});
  table.at({0, 0}, "lc lr").session.cancel_first_click();
  table.session.work();
  EXPECT_EQ(table.session.awaited_cell(), std::nullopt);
  EXPECT_TRUE(table.pressed().empty());
  EXPECT_EQ(table.at({3, 0}, "lc lr").session.awaited_cell(), (Cell{3, 0}));
}

TEST(Session, TheFirstClickCanWinInNoTime) {
  Table table(test::replay_on(deal({{{5, 5}, 16}, Start::opening, {2, 2}}).value()));
  table.at({2, 2}, "lc lr");
  EXPECT_EQ(table.game().phase(), Phase::won);
  EXPECT_EQ(table.playback().time_ms(), 0);
}

TEST(Session, ClicksMadeDuringASlicedSpreadArePlayedAfterIt) {
  std::vector<std::string> rows(200, std::string(200, '.'));
  rows[199][198] = rows[198][198] = rows[198][199] = '*';
  Table table(rows);
  table.session.act(Action::dig, {0, 0}, 0);
  ASSERT_TRUE(table.session.work(1000));
  EXPECT_LT(table.game().opened_count(), 2000);
  table.session.act(Action::dig, {199, 199}, 70);
  while (table.session.work(1000)) ASSERT_NE(table.game().phase(), Phase::lost);
  EXPECT_EQ(table.game().phase(), Phase::won);
  EXPECT_EQ(table.playback().time_ms(), 70);
}

TEST(Session, ATapDigsFlagsOrChords) {
  Table table({"*..*.."});
  for (const auto& [action, col] : {std::pair{Action::dig, 1}, {Action::flag, 0}, {Action::flag, 1}}) {
    table.session.act(action, {col, 0}, 0);
    table.session.work();
  }
  EXPECT_EQ(table.row(), "F11...");
}

TEST(Session, UndoTakesBackOnlyTheFatalClick) {
  for (const char* fatal : {"lc rc lr", "lc rc rr", "mc mr"}) {
    Table table({"*..*.."});
    EXPECT_FALSE(table.at({1, 0}, "lc lr").session.undo());
    table.at({2, 0}, "rc rr").at({1, 0}, fatal);
    ASSERT_TRUE(table.session.undo());
    table.session.work();
    EXPECT_EQ(table.row(), ".1F...");
    EXPECT_TRUE(table.session.replay().aids.undo);
    EXPECT_EQ(table.at({4, 0}, "lc lr").row(), ".1F.1.") << fatal;
  }
}

TEST(Session, SeeksBothWaysAndPlaysOnFromThere) {
  Table table({".*.*."});
  table.at({0, 0}, "lc lr").at({2, 0}, "lc lr").at({3, 0}, "lc lr");
  for (const auto& [events, row] : {std::pair{4, "1.2.."}, {99, "1.2.."}, {0, "....."}, {3, "1...."}}) {
    table.session.seek(events);
    EXPECT_EQ(table.at({4, 0}, "lc lr").row(), row);
  }
  table.session.branch();
  EXPECT_EQ(table.at({4, 0}, "lc lr").row(), "1...1");
  EXPECT_TRUE(table.session.replay().aids.retry);
}

TEST(Session, RecordsTheQuestionMarkSetting) {
  Table table({".*."});
  table.session.set_question_marks(true, 0);
  table.at({0, 0}, "rc rr rc rr");
  table.session.set_question_marks(false, table.now);
  table.at({2, 0}, "rc rr rc rr");
  const Playback again = play(table.session.replay());
  EXPECT_EQ((again.game()[{0, 0}]), Tile::question);
  EXPECT_EQ((again.game()[{2, 0}]), Tile::covered);
}

TEST(Session, AHugeBoardsRecordKeepsNoPointerTrail) {
  for (const auto& [side, events] : {std::pair{30, 4U}, {300, 2U}}) {
    Table table(test::replay_on(deal({{{side, side}, side * side / 2}, Start::safe, {0, 0}}).value()));
    table.at({0, 0}, "lc lr").at({1, 1}, "mv").at({2, 2}, "mv");
    EXPECT_EQ(table.session.replay().events.size(), events);
  }
}

}  // namespace
}  // namespace sapper
