#include "sapper/board/board.hpp"

#include <gmock/gmock.h>

#include "sapper/board/position.hpp"
#include "support/layouts.hpp"

namespace sapper {
namespace {

using testing::HasSubstr;

TEST(Board, IsReadAsPeopleTypeIt) {
  for (const char* text : {"30x16/99", "30X16/99", "30×16/99", " 30 x 16 / 99 "}) {
    EXPECT_EQ(parse_board(text).value(), board_of(Level::expert)) << text;
  }
  for (const char* text : {"", "30x16", "30x16/", "x16/99", "30x16/99x", "3.5x16/9"}) {
    EXPECT_EQ(parse_board(text).error().code, "bad-board") << text;
  }
}

TEST(Board, RefusalsNameTheLimit) {
  for (const char* text :
       {"0x5/1", "-3x5/1", "10001x5/1", "99999999999999999999999x99999999999999999999/1"}) {
    EXPECT_THAT(parse_board(text).error().message, HasSubstr("1 to 10000")) << text;
  }
  for (const char* text : {"9x9/81", "9x9/-1", "9x9/4294967306"}) {
    EXPECT_THAT(parse_board(text).error().message, HasSubstr("0 to 80")) << text;
  }
  EXPECT_TRUE(parse_board("10000x10000/99999999"));
  EXPECT_TRUE(parse_board("1x1/0"));
}

TEST(Board, KnowsItsLevel) {
  EXPECT_EQ(level_of({{8, 8}, 10}), Level::beginner8);
  EXPECT_EQ(level_of({{16, 30}, 99}), std::nullopt);
}

TEST(Layout, NumbersAndZerosMatchPlainCounting) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const Layout layout = test::any_layout(random);
    ASSERT_EQ(Layout::from_rows(layout.rows()).value(), layout);
    for_each_cell(layout.size().bounds(), [&](Cell cell) {
      int mines = 0;
      for_each_neighbour(layout.size(), cell, [&](Cell near) { mines += layout.is_mine(near) ? 1 : 0; });
      ASSERT_EQ(layout.number(cell), mines);
      const bool zero = (layout.zeros(cell.row, BitGrid::word_of(cell)) & BitGrid::bit_of(cell)) != 0;
      ASSERT_EQ(zero, mines == 0 && !layout.is_mine(cell));
    });
  }
}

TEST(Layout, RefusesRaggedOrForeignRows) {
  EXPECT_THAT(Layout::from_rows({"..*", ".."}).error().message, HasSubstr("Row 2"));
  EXPECT_THAT(Layout::from_rows({".x*"}).error().message, HasSubstr("Row 1"));
  EXPECT_EQ(Layout::from_rows({}).error().code, "bad-size");
}

TEST(Position, ReadsAndWritesRows) {
  const std::vector<std::string> rows{"01.", "01F"};
  const Position position = Position::from_rows(rows, 1).value();
  EXPECT_EQ((position[{1, 0}]), number_tile(1));
  EXPECT_EQ((position[{2, 1}]), Tile::flag);
  EXPECT_EQ(position.rows(), rows);
  EXPECT_THAT(Position::from_rows({"01.", "09."}, 1).error().message, HasSubstr("Row 2, column 2"));
  EXPECT_THAT(Position::from_rows({"01.", "01"}, 1).error().message, HasSubstr("Row 2 has 2 cells"));
}

}  // namespace
}  // namespace sapper
