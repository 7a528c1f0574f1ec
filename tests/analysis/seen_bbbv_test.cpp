#include "sapper/analysis/seen_bbbv.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace sapper {
namespace {

int seen_in(const std::vector<std::string>& rows) { return seen_bbbv(*Position::from_rows(rows, 1)); }

TEST(SeenBbbv, CountsANumberUntilItsOpeningIsFound) {
  EXPECT_EQ(seen_in({"......."}), 0);
  EXPECT_EQ(seen_in({"..1F..."}), 1);
  EXPECT_EQ(seen_in({"001F..."}), 1);
  EXPECT_EQ(seen_in({"001F1.."}), 2);
  EXPECT_EQ(seen_in({"001F100"}), 2);
}

TEST(SeenBbbv, OfAClearedBoardIsItsBbbv) {
  Random random(1);
  for (int round = 0; round < 50; ++round) {
    const Board board{{2 + random.below(70), 2 + random.below(8)}, 0};
    const Layout layout(scatter_mines({board.size, 1 + random.below(board.size.area() / 4)}, {}, random));
    Position cleared(board);
    for (int row = 0; row < board.size.height; ++row) {
      for (int col = 0; col < board.size.width; ++col) {
        const Cell cell{col, row};
        if (!layout.is_mine(cell)) cleared[cell] = number_tile(layout.mines().count_around(cell));
      }
    }
    EXPECT_EQ(seen_bbbv(cleared), bbbv(layout));
  }
}

}  // namespace
}  // namespace sapper
