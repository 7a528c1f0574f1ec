#include "sapper/picture/scan.hpp"

#include <gtest/gtest.h>

#include <map>

#include "support/drawn_skins.hpp"

namespace sapper::test {
namespace {

Result<Scan> scan_of(const Canvas& canvas) {
  const std::vector<std::uint8_t> rgba = canvas.rgba();
  return scan_picture({canvas.size(), rgba});
}

TEST(Scan, ReadsSkinsThatItHasNeverSeenAndDoubtsWhatItGetsWrong) {
  constexpr int skins = 24;
  int whole = 0;
  for (int seed = 0; seed < skins; ++seed) {
    const Screenshot shot = any_screenshot(seed, {12, 10});
    const Position& position = shot.position;
    const auto scan = scan_of(shot.canvas);
    if (!scan) continue;
    ASSERT_EQ(scan->position.size, position.size) << "seed " << seed;
    for_each_cell(position.size.bounds(), [&](Cell cell) {
      EXPECT_TRUE(scan->position[cell] == position[cell] ||
                  std::ranges::count(scan->position.unknown.doubtful, cell) > 0)
          << "seed " << seed << " at " << cell.col << "," << cell.row;
    });
    if (scan->position.tiles != position.tiles) continue;
    ++whole;
    EXPECT_TRUE(scan->position.unknown.count || scan->position.mines == position.mines) << "seed " << seed;
  }
  EXPECT_GE(whole, skins * 9 / 10);
}

TEST(Scan, GivesOneLookOnlyToCellsThatAreReadAlike) {
  const Scan scan = scan_of(any_screenshot(1, {12, 10}).canvas).value();
  std::map<int, Tile> tile_of_look;
  for (std::size_t index = 0; index < scan.looks.size(); ++index) {
    const Tile tile = scan.position.tiles[index];
    EXPECT_EQ(tile_of_look.try_emplace(scan.looks[index], tile).first->second, tile);
  }
  EXPECT_LT(tile_of_look.size(), scan.looks.size() / 3);
}

TEST(Scan, RefusesPlainAndNoisyPicturesAndSquaredPaper) {
  Random random(1);
  Canvas paper({400, 300}, {250, 250, 250});
  EXPECT_EQ(scan_of(paper).error().code, "no-board-in-picture");
  EXPECT_EQ(scan_of(paper.worn(1, 80, random)).error().code, "no-board-in-picture");
  for (float at = 0; at < 400; at += 23) {
    paper.fill({at, 0, 1, 300}, {120, 150, 200});
    paper.fill({0, at, 400, 1}, {120, 150, 200});
  }
  EXPECT_EQ(scan_of(paper).error().code, "no-board-in-picture");
}

TEST(Scan, RefusesSizesThatAreTooLargeTooSmallOrUntrue) {
  EXPECT_EQ(scan_picture({{8000, 5001}, {}}).error().code, "picture-too-large");
  EXPECT_EQ(scan_picture({{10, 10}, {}}).error().code, "bad-field");
  for (const Size size : {Size{0, 5}, Size{1, 1}, Size{4500, 1}, Size{1, 500}, Size{500, 2}}) {
    EXPECT_EQ(scan_of(Canvas(size, {})).error().code, "no-board-in-picture");
  }
}

}  // namespace
}  // namespace sapper::test
