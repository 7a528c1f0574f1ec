#include "sapper/board/deal.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "sapper/game/presets.hpp"
#include "support/layouts.hpp"

namespace sapper {
namespace {

int highest_number(const Layout& layout) {
  int highest = 0;
  for_each_cell(layout.size().bounds(), [&](Cell cell) {
    if (!layout.is_mine(cell)) highest = std::max(highest, layout.number(cell));
  });
  return highest;
}

/// Deals many seeds, and demands every one of `layouts` layouts about equally often (chi-squared, 4 sigma).
void expect_uniform(Deal request, int layouts) {
  constexpr double each = 100;
  std::map<std::vector<std::string>, int> seen;
  for (; request.seed < static_cast<std::uint64_t>(layouts * each); ++request.seed) {
    ++seen[deal(request).value().rows()];
  }
  ASSERT_EQ(std::ssize(seen), layouts);
  double chi_squared = 0;
  for (const auto& [rows, count] : seen) chi_squared += (count - each) * (count - each) / each;
  EXPECT_LT(chi_squared, layouts + 4 * std::sqrt(2.0 * layouts));
}

TEST(Deal, IsUniform) {
  expect_uniform({{{3, 3}, 3}, Start::any, {1, 1}}, 84);
  expect_uniform({{{3, 3}, 3}, Start::safe, {1, 1}}, 56);
  expect_uniform({{{3, 3}, 6}, Start::safe, {0, 2}}, 28);
  expect_uniform({{{4, 4}, 3}, Start::opening, {1, 2}}, 35);
}

TEST(Deal, IsUniformUnderACap) {
  // Of the 15 ways to put two mines in six cells, four leave a single cell between them.
  expect_uniform({{{6, 1}, 2}, Start::any, {0, 0}, 0, 1}, 11);
}

TEST(Deal, KeepsTheCountAndTheStartAtAnyDensity) {
  Random random(2);
  for (int trial = 0; trial < 1000; ++trial) {
    const Size size{1 + random.below(70), 1 + random.below(8)};
    Deal request{{size, 0}, static_cast<Start>(random.below(3)), test::any_cell(size, random), random.bits()};
    const int room = std::min(size.area() - 1, size.area() - request.protected_cells().area());
    request.board.mines = trial % 4 == 0 ? room : random.below(room + 1);
    const Layout layout = deal(request).value();
    ASSERT_EQ(layout.board(), request.board);
    for_each_cell(request.protected_cells(), [&](Cell cell) { ASSERT_FALSE(layout.is_mine(cell)); });
  }
}

TEST(Deal, DrawsByFloydsSamplingOnBoardsOfEveryWidth) {
  Random random(6);
  Layout reused;
  for (int width = 1; width < 70; ++width) {
    for (const int height : {1, 5, 64, 65}) {
      for (const Start start : {Start::any, Start::safe, Start::opening}) {
        const Size size{width, height};
        Deal request{{size}, start, size.cell(random.below(size.area())), random.bits()};
        std::vector<Cell> free;
        for_each_cell(size.bounds(), [&](Cell cell) {
          if (!request.protected_cells().contains(cell)) free.push_back(cell);
        });
        const int count = static_cast<int>(free.size());
        request.board.mines = random.below(1 + count / 2);
        BitGrid expected(size);
        Random draws(request.seed);
        for (int last = count - request.board.mines; last < count; ++last) {
          const Cell drawn = free[draws.below(last + 1)];
          expected.add(expected.has(drawn) ? free[last] : drawn);
        }
        ASSERT_TRUE(deal_over(reused, request));
        ASSERT_EQ(reused, Layout(expected)) << to_string(request.board);
      }
    }
  }
}

TEST(Deal, SpreadsAHugeBoardsMinesEvenly) {
  for (const int mines : {200'000, 777'777}) {
    const Deal request{{{1000, 1000}, mines}, Start::opening, {64, 500}, 3};
    const Layout layout = deal(request).value();
    ASSERT_EQ(layout.board(), request.board);
    EXPECT_EQ(layout.number(request.first), 0);
    const double density = mines / 1e6;
    std::vector<int> in_column(1000);
    int pairs = 0;
    layout.mines().for_each([&](Cell cell) {
      ++in_column[cell.col];
      pairs += layout.number(cell);
    });
    for (const int count : in_column)
      EXPECT_NEAR(count, 1000 * density, 5 * std::sqrt(1000 * density * (1 - density)));
    EXPECT_NEAR(static_cast<double>(pairs) / mines, 8 * density, 0.02);
  }
}

TEST(Deal, RefusesAnOpeningThatDoesNotFit) {
  EXPECT_TRUE(deal({{{5, 5}, 16}, Start::opening, {2, 2}}));
  EXPECT_THAT(deal({{{5, 5}, 17}, Start::opening, {2, 2}}).error().message, testing::HasSubstr("At most 16"));
  EXPECT_TRUE(deal({{{5, 5}, 21}, Start::opening, {0, 0}}));
  EXPECT_EQ(deal({{{5, 5}, 1}, Start::safe, {5, 0}}).error().code, "bad-first-cell");
}

TEST(Deal, HoldsEachPresetsCapOnTheFinishedBoard) {
  for (const Preset& preset : presets) {
    if (!preset.rules.cascade) continue;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      const Layout layout = deal({preset.board, Start::safe, {0, 0}, seed, preset.rules.max_number}).value();
      ASSERT_EQ(layout.board(), preset.board);
      ASSERT_LE(highest_number(layout), preset.rules.max_number);
    }
  }
}

TEST(Deal, MeetsATightCapByMovingMines) {
  const Layout layout = deal({{{30, 30}, 360}, Start::opening, {9, 9}, 1, 4}).value();
  EXPECT_EQ(layout.board().mines, 360);
  EXPECT_EQ(layout.number({9, 9}), 0);
  EXPECT_EQ(highest_number(layout), 4);
}

TEST(Deal, RefusesACapThatCannotBeMet) {
  EXPECT_EQ(deal({{{10, 10}, 40}, Start::safe, {0, 0}, 1, 1}).error().code, "number-cap-unmet");
  EXPECT_EQ(deal({{{10, 10}, 40}, Start::safe, {0, 0}, 1, 9}).error().code, "bad-number-cap");
  EXPECT_EQ(deal({{{1000, 1000}, 40}, Start::safe, {0, 0}, 1, 4}).error().code, "number-cap-too-large");
}

}  // namespace
}  // namespace sapper
