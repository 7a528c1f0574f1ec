#include "sapper/picture/scan.hpp"

#include <algorithm>

#include "sapper/picture/frame.hpp"
#include "sapper/picture/meaning.hpp"
#include "sapper/picture/mine_count.hpp"
#include "sapper/solver/usual_mines.hpp"

namespace sapper {
namespace picture {
namespace {

/// With nothing written in it, only its size or its raised tiles tell a new game from squared paper.
std::optional<Meaning> meaning_of_blanks(const std::vector<Look>& looks, const Grid& grid,
                                         std::vector<Side> cut) {
  const auto& sides = looks[0].patch.rim.sides;
  const float relief =
      (sides[0] + sides[1] + sides[2] + sides[3] - sides[4] - sides[5] - sides[6] - sides[7]).luma();
  const bool raised = relief > 60 && std::min(grid.size.width, grid.size.height) >= 5;
  if (!raised && !usual_mines(grid.size)) return std::nullopt;
  Meaning meaning{Plane<Tile>(grid.size, Tile::covered), Plane<Doubt>(grid.size), std::move(cut)};
  std::ptrdiff_t strangers = 0;
  for (const Look& look : looks) {
    const bool strange = difference(look.patch.rim, looks[0].patch.rim) > 45;
    for (const Cell cell : look.cells)
      meaning.doubts[cell] = !raised || strange ? Doubt::of_all : Doubt::none;
    strangers += strange ? std::ssize(look.cells) : 0;
  }
  return 10 * strangers <= grid.size.area() ? std::optional(std::move(meaning)) : std::nullopt;
}

/// Looks are split finely. Those that are read alike, and are near enough, are one to a person.
int family_of(int look, const std::vector<Look>& looks, const Meaning& meaning) {
  const auto tile_of = [&](int index) { return meaning.board[looks[index].cells[0]]; };
  const auto doubt_of = [&](int index) { return meaning.doubts[looks[index].cells[0]]; };
  for (int common = 0; common < look; ++common) {
    if (tile_of(common) != tile_of(look) || doubt_of(common) != doubt_of(look)) continue;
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
std::optional<int> settle_count(std::span<const Figure> figures, Rect pixels, Meaning& meaning) {
  Plane<Tile> without = meaning.board;
  for_each_cell(without.size.bounds(), [&](Cell cell) {
    if (meaning.doubts[cell] != Doubt::none && without[cell] == Tile::flag) without[cell] = Tile::covered;
  });
  const auto mines = count_among(figures, meaning.board, pixels);
  const auto usual = usual_mines(without.size);
  if (without.values == meaning.board.values || (mines && mines == usual)) return mines;
  if (!usual || count_among(figures, without, pixels) != usual) return std::nullopt;
  meaning.board = std::move(without);
  return usual;
}

/// A counter tells the mines of a whole board only. Where no frame shows, the board is whole if it has a
/// usual size, and the counter and the flags add up to the usual count for that size.
std::optional<int> read_count(const Image& image, const Grid& grid, Meaning& meaning) {
  const auto usual = usual_mines(grid.size);
  const auto goes_on = [&](Side side) { return look_beyond(image, grid, side) == Beyond::cells; };
  if (!meaning.cut.empty() && (!usual || std::ranges::any_of(meaning.cut, goes_on))) return std::nullopt;
  const Rect pixels = grid.pixels_of(grid.size.bounds()).clipped(image.size.bounds());
  const auto mines = settle_count(read_figures(image, pixels, grid.spacings[down].pitch), pixels, meaning);
  if (mines && mines == usual) meaning.cut.clear();
  return meaning.cut.empty() ? mines : std::nullopt;
}

Scan scan_of(const Image& image, const Grid& grid, const std::vector<Look>& looks, Meaning meaning) {
  const auto mines = read_count(image, grid, meaning);
  Scan scan{.position = position_of(meaning.board, mines, meaning.cut),
            .looks = std::vector<int>(grid.size.area()),
            .pixels = grid.pixels_of(grid.size.bounds())};
  for (int look = 0; look < std::ssize(looks); ++look) {
    const int family = family_of(look, looks, meaning);
    for (const Cell cell : looks[look].cells) scan.looks[grid.size.index(cell)] = family;
  }
  for_each_cell(grid.size.bounds(), [&](Cell cell) {
    const Doubt doubt = meaning.doubts[cell];
    if (doubt != Doubt::none) scan.position.unknown.doubtful.push_back(cell);
    if (doubt == Doubt::of_number) scan.position.unknown.surely_open.push_back(cell);
    if (meaning.board[cell] != Tile::mine) return;
    scan.shown_mines.push_back(cell);
    scan.lost |= doubt == Doubt::none;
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
    std::vector<Side> cut;
    std::ranges::copy_if(all_sides, std::back_inserter(cut),
                         [&](Side side) { return look_beyond(image, grid, side) != Beyond::frame; });
    if (const auto meaning =
            blank ? meaning_of_blanks(looks, grid, cut) : find_meaning(looks, grid.size, cut)) {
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
