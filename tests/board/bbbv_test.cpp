#include "sapper/board/bbbv.hpp"

#include <gtest/gtest.h>

#include "sapper/game/game.hpp"
#include "support/layouts.hpp"

namespace sapper {
namespace {

TEST(Bbbv, CountsOpeningsAndIslandCells) {
  const Layout layout = test::layout_from({"...*...", "...*...", "...*.*."});
  EXPECT_EQ(count_openings(layout), 2);
  EXPECT_EQ(island_cells(layout).count(), 2);
  EXPECT_EQ(bbbv(layout), 4);
}

TEST(Bbbv, EqualsTheClicksOfAPlayerWhoOpensZerosFirst) {
  Random random(3);
  for (int trial = 0; trial < 300; ++trial) {
    const Layout layout = test::any_layout(random);
    Game game(layout);
    int clicks = 0;
    for (const bool zeros_only : {true, false}) {
      for_each_cell(layout.size().bounds(), [&](Cell cell) {
        if (!layout.is_mine(cell) && (!zeros_only || layout.number(cell) == 0) && game.open(cell)) ++clicks;
      });
    }
    ASSERT_EQ(game.phase(), Phase::won);
    ASSERT_EQ(bbbv(layout), clicks);
  }
}

}  // namespace
}  // namespace sapper
