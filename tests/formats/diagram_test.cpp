#include <gmock/gmock.h>

#include "json/position_file.hpp"
#include "sapper/formats/mine.hpp"
#include "support/games.hpp"

namespace sapper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each position as "MINES:ROW/ROW", or else the code of its refusal.
std::vector<std::string> found_in(std::string_view text, std::optional<std::int64_t> mines = std::nullopt) {
  std::vector<std::string> all;
  find_positions(text, "", mines, [&](const Result<FoundPosition>& found) {
    if (!found) return all.push_back(found.error().code);
    std::string& shown = all.emplace_back(found->counted ? std::to_string(found->position.mines) : "?");
    for (char lead = ':'; const std::string& row : found->position.rows())
      shown += std::exchange(lead, '/') + row;
  });
  return all;
}

TEST(Diagrams, EveryNotationGivesTheSamePosition) {
  for (const char* text : {"01HH\n01FH\n01HH",
                           "01##\n01*#\n01##",
                           "0.0e+00 1.0e+00 -1.0e+00 -1\n0 1 F -1\n0 1 -1 -1",
                           "0 1 nan nan\n0 1 -1 nan\n0 1 nan nan",
                           "0 1 # #\n0 1 * #\n0 1 # #",
                           "01xx\n01!x\n01xx",
                           "01--\n01*-\n01--",
                           "01..\n01X.\n01..",
                           "01**\n01F*\n01**",
                           ". 1 ? ?\n. 1 F ?\n. 1 ? ?",
                           "-1##\n-1F#\n-1##",
                           "_1..\n_1F.\n_1..",
                           "0,1,H,H\r\n0,1,F,H\r\n0,1,H,H\r\n",
                           "0;1;;\n0;1;F;\n0;1;;",
                           "\t1\tH\tH\n\t1\tF\tH\n\t1\tH\tH",
                           "My game,,,,\n,,,,\n0,1,H,H,\n0,1,F,H,\n0,1,H,H,\n,,,,",
                           "0.0,1.0,H,H\n0.0,1.0,F,H\n0.0,1.0,H,H",
                           "0,0;1,0;H;H\n0,0;1,0;F;H\n0,0;1,0;H;H",
                           "\"0\",\"1\",\"H\",\"H\"\n\"0\",\"1\",\"F\",\"H\"\n0,1,H,H",
                           "[[0, 1, 'H', 'H'], [0, 1, 'F', 'H'], [0, 1, 'H', 'H']]",
                           "[\n  [0,1,'H','H'],\n  [0,1,'F','H'],\n  [0,1,'H','H']\n]",
                           R"(["01HH", "01FH", "01HH"])",
                           R"({"rows": [[0,1,-1,-1], [0,1,"F",-1], [0,1,-1,-1]]})",
                           "```\n01HH\n01FH\n01HH\n```\nIs there a safe move?",
                           "> 01HH\n> 01FH\n> 01HH",
                           "01HH\n\n01FH\n\n01HH\n",
                           "+----+\n|01HH|\n|01FH|\n|01HH|\n+----+",
                           "| a | b | c | d |\n|---|---|---|---|\n|0|1|H|H|\n|0|1|F|H|\n|0|1|H|H|",
                           "┌────┐\n│01■■│\n│01⚑■│\n│01■■│\n└────┘",
                           "   0 1 2 3\n  ---------\n0 | 0 1 . .\n1 | 0 1 F .\n2 | 0 1 . .",
                           ",0,1,2,3\n0,0,1,H,H\n1,0,1,F,H\n2,0,1,H,H",
                           "1: 01..\n2: 01F.\n3: 01..",
                           "3 0 1 . .\n2 0 1 F .\n1 0 1 . .\n  a b c d",
                           "A 0 1 . .\nB 0 1 F .\nC 0 1 . .",
                           "0️⃣1️⃣⬜⬜\n0️⃣1️⃣🚩⬜\n0️⃣1️⃣⬜⬜",
                           "０１ＨＨ\n０１ＦＨ\n０１ＨＨ",
                           ":zero::one:🟦:blue_square:\n:zero::one::bomb:🟦\n:zero::one:🟦🟦",
                           "4x3\n 1HH\n 1FH\n 1HH",
                           "4 3 2\n01HH\n01FH\n01HH",
                           "3 4\n01HH\n01FH\n01HH",
                           "4x3x2,,,\n0,1,H,H\n0,1,F,H\n0,1,H,H",
                           "4x3x2\n01HH\n01OH\n01HI\nSaved by a program\nv1",
                           "01 HH\n 01FH\n0 1 H H"}) {
    EXPECT_THAT(found_in(text, 2), ElementsAre("2:01../01F./01..")) << text;
  }
}

TEST(Diagrams, TheCountIsTakenFromTheWordsAroundTheRows) {
  for (const char* text :
       {"Mines: 2\n01HH\n01FH\n01HH", "01HH\n01FH\n01HH\n\n1 mine left",
        "Custom 4x3, 2 mines\n01HH\n01FH\n01HH", "雷数：2\n01HH\n01FH\n01HH", "4x3/2\n01HH\n01FH\n01HH"}) {
    EXPECT_THAT(found_in(text), ElementsAre("2:01../01F./01..")) << text;
  }
  EXPECT_THAT(found_in("Cut from 30x16/99\n01HH"), ElementsAre("?:01.."));
  EXPECT_THAT(found_in("4x1x2\n01HH", 1), ElementsAre("other-mine-count"));
  EXPECT_THAT(found_in(R"({"mines": 2, "rows": ["01.."]})", 1), ElementsAre("other-mine-count"));
}

TEST(Diagrams, WhatOnlyResemblesAnotherNotationIsLeftAlone) {
  EXPECT_THAT(found_in("..?\n.1.\n...", 3), ElementsAre("3:.../.1./..."));
  EXPECT_THAT(found_in("1.0\n..0", 1), ElementsAre("1:1.0/..0"));
  EXPECT_THAT(found_in("1 . .\n2 . .", 2), ElementsAre("2:1../2.."));
  EXPECT_THAT(found_in("xxxxx\n1x2x1\nxxxxx", 4), ElementsAre("4:...../1.2.1/....."));
  EXPECT_THAT(found_in("000\n111\n---", 1), ElementsAre("1:000/111/..."));
  EXPECT_THAT(found_in("..1 ...\n... ...", 2), ElementsAre("2:..1.../......"));
}

TEST(Diagrams, PositionsAreKeptApart) {
  EXPECT_THAT(found_in("01..\n01..\n01..\n\n..10\n..10\n..10", 2),
              ElementsAre("2:01../01../01..", "2:..10/..10/..10"));
  EXPECT_THAT(found_in("2x1x1\n1H\n3x1x1\nH1H"), ElementsAre("1:1.", "1:.1."));
  EXPECT_THAT(found_in("First one\n1.\n..\nSecond one\n.Z\n..", 1),
              ElementsAre("1:1./..", "bad-position-character"));
  EXPECT_THAT(found_in("000\n111\n\n...\n...", 2), ElementsAre("2:000/111/.../..."));
}

TEST(Diagrams, ARowWithAWordInOneCellIsNotDroppedAsATitle) {
  const std::string rows = "0,1,F,H\n0,1,H,H\n";
  for (const std::string row : {"n/a,1,H,H\n", "0,#DIV/0!,H,H\n", "about 0,1,H,H\n"}) {
    EXPECT_THAT(found_in(row + rows, 2), ElementsAre(testing::StartsWith("bad-position-"))) << row;
    EXPECT_THAT(found_in(rows + row, 2), ElementsAre(testing::StartsWith("bad-position-"))) << row;
  }
  for (const std::string title : {"Position 1, 4 x 2\n", "Column,1,2,3,4\n", "Today,,,\n"}) {
    EXPECT_THAT(found_in(title + rows, 2), ElementsAre("2:01F./01..")) << title;
  }
}

TEST(Diagrams, TwoColumnsMayBeNamedAfterAnEmptyCorner) {
  EXPECT_THAT(found_in(",A,B\n1,1,H\n2,H,H", 1), ElementsAre("1:1./.."));
}

TEST(Diagrams, TwoGoodReadingsAreRefusedByName) {
  EXPECT_THAT(found_in(".1-\n.1-", 1), ElementsAre("ambiguous-zero"));
  EXPECT_THAT(found_in(".HHH\nHH1H", 1), ElementsAre("ambiguous-zero"));
  EXPECT_THAT(found_in("1..\n...\n\n...\n..1", 2), ElementsAre("ambiguous-blank-line"));
  EXPECT_THAT(found_in("0,1,H\n0,,H", 1), ElementsAre("empty-cell"));
  EXPECT_THAT(read_mine("0l..\n01..", 1).error().message, HasSubstr("Line 1, column 2"));
  EXPECT_THAT(read_mine("9 9 10\n01...\n01...", 1).error().message, HasSubstr("Line 1"));
  EXPECT_THAT(read_mine("7 7 2\n01...\n01...", 1).error().message, HasSubstr("WxHxM"));
  EXPECT_EQ(read_mine("2x1x1\n1H\n2x1x1\n1H").error().code, "several-positions");
}

TEST(Diagrams, SaysWhichNotationItTook) {
  std::string said;
  const auto keep = [&](const Result<FoundPosition>& found) { said = how_read(found.value()); };
  find_positions("1  . 1 # #\n2  . 1 * #\n3  . 1 # #", "", 2, keep);
  EXPECT_EQ(
      said,
      "Read '.' as an open zero, '#' as covered, '*' as a mine, and left out the labels of rows or columns.");
  find_positions("4x1x1\n01FH", "", std::nullopt, keep);
  EXPECT_EQ(said, "");
}

TEST(Diagrams, BoardsAreReadFromLayoutsLinksAndSavedGames) {
  for (const char* text :
       {"...*\n....\n....\n*..*", "0 0 0 1\n0 0 0 0\n0 0 0 0\n1 0 0 1",
        "4x4/3  seed 1  first 0,0  3BV 3\n. . 1 *\n. . 1 1\n1 1 1 1\n* 1 1 *",
        "||:zero:||||:zero:||||:one:||||:bomb:||\n0011\n1111\n💣11💣",
        R"({"layout": ["...*", "....", "....", "*..*"]})", "https://example.org/#/zini?b=44&m=204G",
        "https://example.org/mines.html#4x4%3A0%2C0%2Cu1009",
        "SAVEFILE:3:any\nGAME    :5:Mines\nPARAMS  :5:4x4n3\nDESC    :9:0,0,u1009\n"}) {
    const auto file = read_game_file(text, "board.txt");
    ASSERT_TRUE(file && file->content() == Content::board) << text;
    EXPECT_THAT(file->recording.replay.layout->rows(), ElementsAre("...*", "....", "....", "*..*")) << text;
  }
  EXPECT_THAT(found_in("4x4:0,0,u1009"), ElementsAre("3:001./001./111./...."));
  EXPECT_EQ(read_game_file("?b=44&m=204", "").error().code, "bad-board-link");
}

TEST(Diagrams, RealPositionsComeBackFromAnySignsAndSeparators) {
  Random random(14);
  for (int round = 0; round < 400; ++round) {
    const Board board{{5 + static_cast<int>(random.below(12)), 5 + static_cast<int>(random.below(8))}, 9};
    Game game(deal({board, Start::opening, board.size.centre(), static_cast<std::uint64_t>(round)}).value());
    game.open(board.size.centre());
    if (game.over()) continue;
    const char zero = "0. _"[random.below(4)];
    const char covered = "H?#x"[random.below(4)];
    const std::string separator = std::array{"", " ", ",", "\t"}[random.below(4)];
    std::string text = to_string(board) + "\n";
    for (const std::string& row : game.position().rows()) {
      for (const char& cell : row) {
        text += (&cell == row.data() ? "" : separator) + (cell == '0' ? zero : cell == '.' ? covered : cell);
      }
      text += '\n';
    }
    const auto read = read_mine(text);
    ASSERT_TRUE(read) << text << read.error().message;
    ASSERT_EQ(*read, game.position()) << text;
  }
}

}  // namespace
}  // namespace sapper
