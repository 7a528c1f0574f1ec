#include "sapper/picture/scan.hpp"

#include <algorithm>

#include "sapper/picture/meaning.hpp"
#include "sapper/picture/mine_count.hpp"
#include "sapper/solver/usual_mines.hpp"

namespace sapper {
namespace picture {
namespace {

/// With nothing written in it, only its size or its raised tiles tell a new game from squared paper.
std::optional<Meaning> meaning_of_blanks(const std::vector<Look>& looks, const Grid& grid) {
  const auto& sides = looks[0].patch.rim.sides;
  const float relief =
      (sides[0] + sides[1] + sides[2] + sides[3] - sides[4] - sides[5] - sides[6] - sides[7]).luma();
  const bool raised = relief > 60 && std::min(grid.size.width, grid.size.height) >= 5;
  if (!raised && !usual_mines(grid.size)) return std::nullopt;
  Meaning meaning{Plane<Tile>(grid.size, Tile::covered)};
  std::ptrdiff_t strangers = 0;
  for (const Look& look : looks) {
    const bool strange = difference(look.patch.rim, looks[0].patch.rim) > 45;
    meaning.doubted.push_back(!raised || strange);
    strangers += strange ? std::ssize(look.cells) : 0;
  }
  return 10 * strangers <= grid.size.area() ? std::optional(std::move(meaning)) : std::nullopt;
}

/// Looks are split finely. Those that are read alike, and are near enough, are one to a person.
int family_of(int look, const std::vector<Look>& looks, const Meaning& meaning) {
  const auto tile_of = [&](int index) { return meaning.board[looks[index].cells[0]]; };
  for (int common = 0; common < look; ++common) {
    if (tile_of(common) != tile_of(look) || meaning.doubted[common] != meaning.doubted[look]) continue;
    const bool blanks = looks[common].is_blank() && looks[look].is_blank();
    if (blanks ? difference(looks[common].patch.rim, looks[look].patch.rim) < 14
               : are_twins(looks[common], looks[look])) {
      return family_of(common, looks, meaning);
    }
  }
  return look;
}

/// A doubtful flag may be a pointer. The counter settles that if it then gives the usual count; no other
/// count can be trusted.
std::optional<int> settle_count(std::span<const Figure> figures, Rect pixels, const std::vector<Look>& looks,
                                Meaning& meaning) {
  Plane<Tile> without = meaning.board;
  for (std::size_t look = 0; look < looks.size(); ++look) {
    for (const Cell cell : looks[look].cells) {
      if (meaning.doubted[look] && without[cell] == Tile::flag) without[cell] = Tile::covered;
    }
  }
  const auto mines = count_among(figures, meaning.board, pixels);
  const auto usual = usual_mines(without.size);
  if (without.values == meaning.board.values || (mines && mines == usual)) return mines;
  if (!usual || count_among(figures, without, pixels) != usual) return std::nullopt;
  meaning.board = std::move(without);
  return usual;
}

Scan scan_of(const Image& image, const Grid& grid, const std::vector<Look>& looks, Meaning meaning) {
  Scan scan{.cropped = meaning.cropped,
            .looks = std::vector<int>(grid.size.area()),
            .pixels = grid.pixels_of(grid.size.bounds())};
  const Rect pixels = scan.pixels.clipped(image.size.bounds());
  const auto mines = scan.cropped ? std::nullopt
                                  : settle_count(read_figures(image, pixels, grid.rulings[down].pitch),
                                                 pixels, looks, meaning);
  scan.counted = mines.has_value();
  scan.position = position_of(meaning.board, mines.value_or(0));

  Plane<std::uint8_t> doubted(grid.size);
  for (int look = 0; look < std::ssize(looks); ++look) {
    const int family = family_of(look, looks, meaning);
    for (const Cell cell : looks[look].cells) {
      scan.looks[grid.size.index(cell)] = family;
      doubted[cell] = meaning.doubted[look] ? 1 : 0;
    }
  }
  for (const Cell cell : meaning.conflict) doubted[cell] = 1;
  for_each_cell(grid.size.bounds(), [&](Cell cell) {
    if (doubted[cell] != 0) scan.doubtful.push_back(cell);
    if (meaning.board[cell] == Tile::mine) scan.shown_mines.push_back(cell);
  });
  return scan;
}

}  // namespace
}  // namespace picture

std::vector<std::string> Scan::rows() const {
  std::vector<std::string> text = position.rows();
  for (const Cell cell : shown_mines) text[cell.row][cell.col] = '*';
  return text;
}

Result<Scan> scan_picture(const Image& image) {
  using namespace picture;
  if (const auto size = check_picture_size(image.size.width, image.size.height); !size)
    return std::unexpected(size.error());
  if (image.size.width < 0 || image.size.height < 0 ||
      std::ssize(image.rgba) != Image::channels * image.size.area()) {
    return refuse("bad-field", "\"rgba\" must be four bytes for each pixel.");
  }
  std::optional<Scan> scan;
  offer_grids(image, [&](const Grid& grid) {
    const std::vector<Look> looks = sort_into_looks(image, grid);
    if (looks.empty()) return false;
    const bool blank = std::ranges::all_of(looks, &Look::is_blank);
    if (const auto meaning = blank ? meaning_of_blanks(looks, grid) : find_meaning(looks, grid)) {
      scan = scan_of(image, grid, looks, *meaning);
    }
    return scan.has_value();
  });
  if (scan) return *std::move(scan);
  return refuse("no-board-in-picture",
                "No Minesweeper board was found in the picture. It should be a screenshot, with cells of 10 "
                "pixels or more.");
}

}  // namespace sapper
