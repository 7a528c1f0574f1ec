// Pictures as people post them: cropped, drawn on and photographed.

#include <gtest/gtest.h>

#include "support/drawn_overlays.hpp"
#include "support/ticks.hpp"

namespace sapper::test {
namespace {

constexpr Size most_cells{13, 11};

/// A drawn screenshot, ready to be read and checked.
struct Posted {
  explicit Posted(const Screenshot& shot)
      : size(shot.canvas.size()), rgba(shot.canvas.rgba()), odds(analyze(shot.position)) {
    const auto [left, top, width, height] = shot.area;
    const auto pixel = [](float at) { return static_cast<int>(std::lround(at)); };
    board = {shot.position, {pixel(left), pixel(top), pixel(left + width), pixel(top + height)}};
  }

  Result<Scan> scan(Rect crop) const { return scan_crop({size, rgba}, crop); }
  Result<Scan> scan() const { return scan(size.bounds()); }

  Size size;
  std::vector<std::uint8_t> rgba;
  Odds odds;
  PicturedBoard board;
};

TEST(Posted, EveryTickOnACropHoldsOnTheWholeBoardAndMostCropsGetOne) {
  int with_move = 0;
  int answered = 0;
  for (int seed = 0; seed < 12; ++seed) {
    const Posted posted(any_screenshot(seed, most_cells));
    Random random(seed);
    for (int i = 0; i < 6; ++i) {
      const Rect crop = any_crop(posted.board, posted.size, random);
      const auto scan = posted.scan(crop);
      const Ticks ticks = scan ? check_ticks(*scan, crop, posted.board, posted.odds) : Ticks{};
      EXPECT_TRUE(ticks.wrong.empty()) << "seed " << seed << ", crop " << i;
      if (!holds_safe_move(posted.board, crop)) continue;
      ++with_move;
      answered += ticks.right > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(with_move, 40);
  EXPECT_GE(10 * answered, 9 * with_move);
}

TEST(Posted, ASideIsCutUnlessItsFrameShows) {
  for (int seed = 0; seed < 4; ++seed) {
    const Posted posted(any_screenshot(seed, most_cells));
    const Rect board = posted.board.pixels;
    const auto unknown_in = [&](Rect crop) { return posted.scan(crop).value().position.unknown; };
    EXPECT_TRUE(unknown_in(posted.size.bounds()).cut.empty()) << "seed " << seed;
    EXPECT_EQ(unknown_in(board).cut.size(), 4U) << "seed " << seed;
    // With the counter in sight, but not every flag.
    const int half_cell = static_cast<int>(posted.board.pitch_down() / 2);
    const Unknowns upper = unknown_in({0, 0, posted.size.width, board.bottom - half_cell});
    EXPECT_EQ(upper.cut, std::vector{Side::bottom}) << "seed " << seed;
    EXPECT_TRUE(upper.count) << "seed " << seed;
  }
}

TEST(Posted, APlainMatAroundACropIsNoFrame) {
  for (int seed = 0; seed < 4; ++seed) {
    Screenshot shot = any_screenshot(seed, most_cells);
    const auto [width, height] = shot.position.size;
    const Area kept = shot.area.part(1.F / width, 1.F / height, 6.F / width, 5.F / height);
    for (const Area mat : {kept.part(-9, -9, 9, 19), kept.part(1, -9, 9, 19), kept.part(-9, -9, 19, 9),
                           kept.part(-9, 1, 19, 9)})
      shot.canvas.fill(mat, {255, 255, 255});
    const Position position = Posted(shot).scan().value().position;
    EXPECT_EQ(position.size, (Size{6, 5})) << "seed " << seed;
    EXPECT_EQ(position.unknown.cut.size(), 4U) << "seed " << seed;
  }
}

TEST(Posted, APageBesideSomeSidesOfACropIsNoEdgeOfTheBoard) {
  int edges = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const Posted posted(any_screenshot(seed, most_cells));
    Random random(seed);
    for (int i = 0; i < 5; ++i) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", crop " << i);
      const Pasted pasted = any_pasted(posted.board, posted.size, random);
      const auto scan = scan_pasted({posted.size, posted.rgba}, pasted);
      if (!scan) continue;
      const Edges found = check_edges(*scan, pasted.page, posted.board);
      EXPECT_TRUE(found.wrong.empty());
      EXPECT_TRUE(check_ticks(*scan, pasted.page, posted.board, posted.odds).wrong.empty());
      edges += found.right;
    }
  }
  // Or calling every side cut would pass.
  EXPECT_GT(edges, 50);
}

TEST(Posted, AColumnThatAPageHalfHidesHasNoSilentFault) {
  // In the last three skins, the page's edge looks like a 1.
  for (const int seed : {0, 1, 2, 34, 159, 194}) {
    const Posted posted(any_screenshot(seed, most_cells));
    const PicturedBoard& board = posted.board;
    Rect crop = posted.size.bounds();
    crop.left = board.pixels.left + static_cast<int>((2.2F + 0.05F * (seed % 7)) * board.pitch_across());
    const Scan scan =
        scan_pasted({posted.size, posted.rgba}, {crop, posted.size.bounds(), {49, 51, 56}}).value();
    const Cell first =
        board.cell_at(scan.pixels.left + board.pitch_across() / 2, scan.pixels.top + board.pitch_down() / 2);
    for_each_cell(scan.position.size.bounds(), [&](Cell cell) {
      const Tile truth = board.position[{first.col + cell.col, first.row + cell.row}];
      // No proof is false for taking a cell as covered.
      EXPECT_TRUE(scan.position[cell] == truth || scan.position[cell] == Tile::covered ||
                  std::ranges::count(scan.position.unknown.doubtful, cell) > 0)
          << "seed " << seed << ", " << cell.col << "," << cell.row;
    });
  }
}

struct Spoiler {
  const char* name;
  void (*spoil)(Screenshot&, Random&);
  /// Of a board's cells, on average.
  int most_percent_doubted;
};

class Spoilt : public testing::TestWithParam<Spoiler> {};

TEST_P(Spoilt, IsReadWithFewDoubtsAndNoSilentFault) {
  int cells = 0;
  int doubted = 0;
  for (int seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    Screenshot shot = any_screenshot(seed, most_cells);
    Random random(seed);
    GetParam().spoil(shot, random);
    const Posted posted(shot);
    const Scan scan = posted.scan().value();
    const std::vector<Cell>& doubtful = scan.position.unknown.doubtful;
    ASSERT_EQ(scan.position.size, shot.position.size);
    for_each_cell(shot.position.size.bounds(), [&](Cell cell) {
      EXPECT_TRUE(scan.position[cell] == shot.position[cell] || std::ranges::count(doubtful, cell) > 0)
          << cell.col << "," << cell.row;
    });
    EXPECT_TRUE(check_ticks(scan, posted.size.bounds(), posted.board, posted.odds).wrong.empty());
    EXPECT_FALSE(scan.lost);
    cells += shot.position.size.area();
    doubted += static_cast<int>(doubtful.size());
  }
  EXPECT_LE(100 * doubted, GetParam().most_percent_doubted * cells);
}

INSTANTIATE_TEST_SUITE_P(Posted, Spoilt,
                         testing::Values(Spoiler{"dots", draw_dots, 1}, Spoiler{"odds", draw_odds, 2},
                                         Spoiler{"tints", draw_tints, 5}, Spoiler{"ring", draw_ring, 8},
                                         Spoiler{"button", draw_button, 12},
                                         Spoiler{"path", draw_mouse_path, 15},
                                         Spoiler{"photograph", photograph, 1}),
                         [](const auto& test) { return test.param.name; });

TEST(Posted, ABoardWithoutLinesIsFoundByItsNumbers) {
  for (int seed = 0; seed < 3; ++seed) {
    const Screenshot shot = any_screenshot(seed, most_cells, Skin::Style::lineless);
    EXPECT_EQ(Posted(shot).scan().value().position.rows(), shot.position.rows()) << "seed " << seed;
  }
}

TEST(Posted, AGameThatShowsItsMinesIsLost) {
  for (int seed = 0; seed < 4; ++seed) {
    Screenshot shot = any_screenshot(seed, most_cells);
    Random random(seed);
    const std::vector<Cell> mines = show_mines(shot, random);
    const Scan scan = Posted(shot).scan().value();
    EXPECT_TRUE(scan.lost) << "seed " << seed;
    EXPECT_EQ(scan.shown_mines, mines) << "seed " << seed;
  }
}

TEST(Posted, ABoardOfTooManyCellsIsRefusedForThat) {
  Random random(1);
  const Played played = partly_played({{260, 8}, 300}, random);
  const Screenshot shot =
      Skin(Skin::Style::bevelled, random).screenshot(played, {12 * 264, 12 * 14}, 12, random);
  EXPECT_EQ(Posted(shot).scan().error().code, "board-in-picture-too-large");
}

}  // namespace
}  // namespace sapper::test
