#include <gmock/gmock.h>

#include "json/board_json.hpp"
#include "json/position_file.hpp"
#include "sapper/formats/mine.hpp"
#include "sapper/formats/position_link.hpp"
#include "support/games.hpp"

namespace sapper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each position as "MINES:ROW/ROW", or else the code of its refusal.
std::vector<std::string> found_in(std::string_view text, std::optional<std::int64_t> mines = std::nullopt) {
  std::vector<std::string> all;
  find_positions(text, "", {mines}, [&](const Result<FoundPosition>& found) {
    if (!found) return all.push_back(found.error().code);
    std::string& shown =
        all.emplace_back(found->position.unknown.count ? "?" : std::to_string(found->position.mines));
    for (char lead = ':'; const std::string& row : found->position.rows())
      shown += std::exchange(lead, '/') + row;
  });
  return all;
}

Result<Position> one_in(std::string_view text, const Told& told = {}) {
  std::vector<Result<Position>> all;
  find_positions(text, "", told, [&](const Result<FoundPosition>& found) {
    all.push_back(found ? Result<Position>(found->position) : std::unexpected(found.error()));
  });
  EXPECT_EQ(all.size(), 1U) << text;
  return all.at(0);
}

const std::vector all_sides{Side::left, Side::right, Side::top, Side::bottom};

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

TEST(Diagrams, ASentenceAboutSomeCellsGivesNoCount) {
  for (const std::string words :
       {"The 1 needs 1 mine.", "I see 2 mines beside the corner", "Picture 2 mines.png\nMines: unknown"}) {
    EXPECT_THAT(found_in(words + "\n01HH\n01FH\n01HH"), ElementsAre("?:01../01F./01..")) << words;
  }
}

TEST(Diagrams, TheGridIsFoundAmongAnyWords) {
  const std::array grids{"01..\n01F.\n01..",
                         "01HH\n01FH\n01HH",
                         "0 1 # #\n0 1 F #\n0 1 # #",
                         "4x3\n01HH\n01FH\n01HH",
                         "```json\n{\"rows\": [\"01..\", \"01F.\", \"01..\"]}\n```",
                         "{\n  \"rows\": [\"01..\", \"01F.\", \"01..\"]\n}",
                         "board = ['01..', '01F.', '01..']",
                         "char[][] b = {{'0','1','H','H'},{'0','1','F','H'},{'0','1','H','H'}};",
                         "<https://example.org/#/analysis?rows=01..-01F.-01..&v=2>"};
  for (const std::string grid : grids) {
    for (const std::string above : {"", "Hi,\n\n", "Hi\n", "Board:\n", "Width: 4\nHeight: 3\nBoard:\n",
                                    "Q3\n", "Help!\n\n", "OK:\n", "救命\n", "Is there a safe move here?\n"}) {
      for (const std::string below : {"", "\nThx", "\n\nty", "\n\n???", "\n\nThanks, all"}) {
        const std::string text = std::string(above).append(grid).append(below);
        EXPECT_THAT(found_in(text), ElementsAre("?:01../01F./01..")) << text;
      }
    }
  }
}

TEST(Diagrams, ARowWithASlipIsNotTakenForWords) {
  for (const std::string row : {"0lHHH", "0lHH", "01HH", "HHHH", "01HHHi"}) {
    EXPECT_THAT(found_in(row + "\n01HHH\n01HHH"), ElementsAre(testing::StartsWith("bad-position-"))) << row;
    EXPECT_THAT(found_in("01HHH\n01HHH\n" + row), ElementsAre(testing::StartsWith("bad-position-"))) << row;
  }
}

TEST(Diagrams, ALoneNumberIsTheCountOnlyBelowTheOnlyGrid) {
  EXPECT_THAT(found_in("01..\n01..\n01..\n\n2\n"), ElementsAre("2:01../01../01.."));
  EXPECT_THAT(found_in("01..\n01..\n01..\n\n7\n", 2), ElementsAre("2:01../01../01.."));
  EXPECT_THAT(found_in("1\n\n01..\n01..\n\n2\n\n..10\n..10"), ElementsAre("?:01../01..", "?:..10/..10"));
  EXPECT_THAT(one_in("01..\n01..\n01..\n2").error().message, HasSubstr("count of mines"));
}

TEST(Diagrams, SignsOfOnesOwnTakeThePartsThatAreLeft) {
  for (const char* text :
       {"0199\n0199\n0199", "[[0 1 9 9]\n [0 1 10 9]\n [0 1 9 9]]", "B1EE\nB1EE\nB1EE", "O1..\nO1..\nO1..",
        "0 1 @ @\n0 1 @ @\n0 1 @ @", R"([["B","1","E","E"],["B","1","E","E"],["B","1","E","E"]])",
        "array([[ 0,  1, -1, -1],\n       [ 0,  1, -2, -1],\n       [ 0,  1, -1, -1]], dtype=int8)",
        "x = np.array([[0, 1, 9, 9], [0, 1, 9, 9], [0, 1, 9, 9]])"}) {
    EXPECT_THAT(found_in(text, 2), ElementsAre("2:01../01../01..")) << text;
  }
  EXPECT_THAT(one_in("0l..\n0l..").error().message, HasSubstr("'l'"));
  EXPECT_THAT(found_in(R"(Input: board = [["B","1","E"],["B","1","M"]], click = [1,2])"),
              ElementsAre("?:01./01F"));
  EXPECT_THAT(found_in("A1B\nA1B"), ElementsAre("bad-position-character"));
}

TEST(Diagrams, BlanksAreZerosInAPartWhoseEdgeLacksMines) {
  EXPECT_THAT(found_in("21 1..\nF212..\n23....", 6), ElementsAre("6:2101../F212../23...."));
}

TEST(Diagrams, WhatSpoilerMarksHideIsCovered) {
  EXPECT_THAT(
      found_in(
          ":zero::one:||:one:||||:one:||\n:zero::one:||:bomb:||||:one:||\n:zero::one:||:one:||||:one:||"),
      ElementsAre("1:01../01../01.."));
  EXPECT_THAT(found_in("0 1 ||2|| ||3||\n0 1 ||*|| ||`2`||"), ElementsAre("?:01../01.."));
  EXPECT_THAT(found_in("||1||||💣||\n||1||||1||"), ElementsAre("1:../.."));
  EXPECT_THAT(found_in("|0|1|||\n|0|1|||", 1), ElementsAre("1:01../01.."));
}

TEST(Unknowns, ComeBackFromTextLinksAndJson) {
  Random random(25);
  for (int round = 0; round < 300; ++round) {
    const Size size{1 + static_cast<int>(random.below(9)), 1 + static_cast<int>(random.below(9))};
    Position position({size, 0});
    for_each_cell(size.bounds(), [&](Cell cell) {
      if (cell != Cell{} && random.below(2) == 0)
        position[cell] = random.below(9) == 0 ? Tile::flag : number_tile(random.below(9));
      if (round % 2 == 0 || random.below(3) != 0) return;
      position.unknown.doubtful.push_back(cell);
      if (is_open(position[cell]) && random.below(2) == 0) position.unknown.surely_open.push_back(cell);
    });
    for (const Side side : all_sides) {
      if (random.below(4) == 0) position.unknown.cut.push_back(side);
    }
    position.unknown.count = random.below(2) == 0;
    if (!position.unknown.count)
      position.mines = random.below(position.unknown.cut.empty() ? size.area() : 200);
    if (round % 5 == 0) position.max_number = random.below(9);
    position.cascade = round % 7 == 0;
    const std::string text = write_mine(position);
    Json json = position;
    json["max_number"] = position.max_number;
    EXPECT_EQ(check_whole(position).has_value(), !position.unknown.any());
    for (const std::string& written :
         {text, "Picture 1920x1080, 3 mines.png\n" + text, to_text(json),
          "See https://example.org/#/analysis?" + write_position_link(position) + ". Any move?"}) {
      const auto read = one_in(written);
      ASSERT_TRUE(read) << written << read.error().message;
      ASSERT_EQ(*read, position) << written;
    }
    std::vector<Position> both;
    read_diagrams(std::string(text).append("\n").append(text), {},
                  [&](const Result<Diagram>& each) { both.push_back(each ? each->position : Position()); });
    ASSERT_THAT(both, ElementsAre(position, position)) << text;
  }
}

TEST(Unknowns, TheUserAddsTheCountAndOverrulesTheCut) {
  for (const char* text : {"01..\n01..\nCut: top and left",
                           R"({"rows": ["01HH", "01HH"], "mines": null, "cut": ["top", "left"]})",
                           "#/analysis?rows=01..-01..&cut=left.top&v=2"}) {
    EXPECT_EQ(one_in(text)->unknown, (Unknowns{true, {Side::left, Side::top}})) << text;
    EXPECT_EQ(one_in(text, {99})->mines, 99) << text;
    EXPECT_FALSE(one_in(text, {2, parse_sides("none")})->unknown.any()) << text;
    EXPECT_EQ(one_in(text, {99, parse_sides("none")}).error().code, "bad-mine-count") << text;
  }
  EXPECT_EQ(one_in("From my 30x16/99 game\n01..\n01..")->unknown, (Unknowns{true, all_sides}));
  EXPECT_EQ(one_in("01..\n01..\nThis is part of my board.")->unknown, (Unknowns{true, all_sides}));
  EXPECT_TRUE(one_in("12 mines left\nCut: left\n01F.\n01..")->unknown.count);
  EXPECT_THAT(found_in("Cut: lfet\n01.."), ElementsAre("bad-cut"));
  EXPECT_THAT(found_in("Doubtful: (4,0)\n01.."), ElementsAre("doubt-outside"));
}

TEST(PositionLinks, TheFirstVersionIsRead) {
  const Position position = one_in("#/analysis?rows=01..-01F.&usual=2&part=1&doubt=6.1&v=1").value();
  EXPECT_THAT(position.rows(), ElementsAre("01..", "01F."));
  EXPECT_EQ(position.unknown, (Unknowns{true, all_sides, {{1, 0}, {2, 1}}}));
}

TEST(PositionLinks, SurviveMailButNotBeingCutShort) {
  for (const char* text :
       {"#/analysis?rows=01..-0\r\n1F.&mi\nnes=2&v\n=1 and so on",
        "#/analysis?rows=01%2E.%2D01F.%20&amp;mines=2&amp;v=1",
        "[a.b/#/analysis?rows=01..-01F.&mines=2&v=2](a.b/#/analysis?rows=01..-01F.&mines=2&v=2)"}) {
    EXPECT_THAT(found_in(text), ElementsAre("2:01../01F.")) << text;
  }
  const std::string link = "#/analysis?rows=01..-01F.&mines=12&cut=left&v=2";
  for (std::size_t length = link.find('=') + 1; length < link.size(); ++length) {
    EXPECT_THAT(found_in(link.substr(0, length)), ElementsAre("bad-position-link")) << length;
  }
  EXPECT_THAT(found_in("#/analysis?rows=1.&v=4"), ElementsAre("newer-link"));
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
  EXPECT_THAT(found_in("1..\n...\n2 mines\n\n..1\n...\n3 mines"), ElementsAre("2:1../...", "3:..1/..."));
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
  EXPECT_THAT(one_in("0l..\n01..", {1}).error().message, HasSubstr("Line 1, column 2"));
  EXPECT_THAT(one_in("9 9 10\n01...\n01...", {1}).error().message, HasSubstr("Line 1"));
  EXPECT_THAT(one_in("7 7 2\n01...\n01...", {1}).error().message, HasSubstr("WxHxM"));
}

TEST(Diagrams, SaysWhichNotationItTook) {
  std::string said;
  const auto keep = [&](const Result<FoundPosition>& found) { said = how_read(found.value()); };
  find_positions("1  . 1 # #\n2  . 1 * #\n3  . 1 # #", "", {2}, keep);
  EXPECT_EQ(
      said,
      "Read '.' as an open zero, '#' as covered, '*' as a mine, and left out the labels of rows or columns.");
  find_positions("4x1x1\n01FH", "", {}, keep);
  EXPECT_EQ(said, "");
}

TEST(Diagrams, BoardsAreReadFromLayoutsLinksAndSavedGames) {
  for (const char* text :
       {"...*\n....\n....\n*..*", "0 0 0 1\n0 0 0 0\n0 0 0 0\n1 0 0 1", "001M\n0011\n1111\nM11M",
        "0019\n0011\n1111\n9119", "..1B\n..11\n1111\nB11B",
        "SAVEFILE:3:any\nGAME    :5:Mines\nPARAMS  :5:4x4n1\nDESC    :9:0,0,u1009\n",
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
    const auto read = one_in(text);
    ASSERT_TRUE(read) << text << read.error().message;
    ASSERT_EQ(*read, game.position()) << text;
  }
}

}  // namespace
}  // namespace sapper
