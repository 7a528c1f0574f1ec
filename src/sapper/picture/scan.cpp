#include "sapper/picture/scan.hpp"

#include <algorithm>

#include "sapper/picture/found.hpp"
#include "sapper/picture/frame.hpp"
#include "sapper/picture/mine_count.hpp"
#include "sapper/picture/tilt.hpp"
#include "sapper/solver/usual_mines.hpp"

namespace sapper {
namespace picture {
namespace {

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

/// A counter shows the mines less the flags, so one flag that is mistaken makes a false count. Where the
/// flags are not certain, only the usual count is believed.
std::optional<int> settle_count(std::span<const Figure> figures, Rect pixels, Found& board) {
  Meaning& meaning = board.meaning;
  Plane<Tile> without = meaning.board;
  bool certain = !board.wiped;
  for (const Look& look : board.looks) {
    for (const Cell cell : look.cells) {
      const bool doubted = meaning.doubts[cell] == Doubt::of_all;
      certain &= !doubted &&
                 (look.is_blank() || without[cell] != Tile::covered || look.chances[question_symbol] > 0.5F);
      if (doubted && without[cell] == Tile::flag) without[cell] = Tile::covered;
    }
  }
  const auto mines = count_among(figures, meaning.board, pixels);
  const auto usual = usual_mines(without.size);
  const auto is_stated = [&](const Figure& figure) { return figure.out_of == mines; };
  if (mines && (certain || mines == usual || std::ranges::any_of(figures, is_stated))) return mines;
  // A doubtful flag may be a pointer.
  if (certain || !usual || count_among(figures, without, pixels) != usual) return std::nullopt;
  meaning.board = std::move(without);
  return usual;
}

/// A counter tells the mines of a whole board only. Where no frame shows, the board is whole if it has a
/// usual size, and the counter and the flags add up to the usual count for that size. A counter also shows
/// that a plain band all around is the game's own margin.
std::optional<int> read_count(const Image& image, Found& board) {
  const Grid& grid = board.grid;
  Meaning& meaning = board.meaning;
  const auto usual = usual_mines(grid.size);
  const auto goes_on = [&](Side side) { return look_beyond(image, grid, side) == Beyond::cells; };
  if (!board.framed && (!usual || std::ranges::any_of(meaning.cut, goes_on))) return std::nullopt;
  const Rect pixels = grid.pixels_of(grid.size.bounds()).clipped(image.size.bounds());
  const auto mines = settle_count(read_figures(image, pixels, grid.spacings[down].pitch), pixels, board);
  if (mines && (board.framed || mines == usual)) meaning.cut.clear();
  return meaning.cut.empty() ? mines : std::nullopt;
}

Scan scan_of(const Image& image, Found& board) {
  const Grid& grid = board.grid;
  const std::vector<Look>& looks = board.looks;
  Meaning& meaning = board.meaning;
  const auto mines = read_count(image, board);
  Scan scan{.position = position_of(meaning, mines),
            .looks = std::vector<int>(grid.size.area()),
            .pixels = grid.pixels_of(grid.size.bounds())};
  for (int look = 0; look < std::ssize(looks); ++look) {
    const int family = family_of(look, looks, meaning);
    for (const Cell cell : looks[look].cells) scan.looks[grid.size.index(cell)] = family;
  }
  for_each_cell(grid.size.bounds(), [&](Cell cell) {
    if (meaning.board[cell] != Tile::mine) return;
    scan.shown_mines.push_back(cell);
    scan.lost |= meaning.doubts[cell] == Doubt::none;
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
  auto board = find_board(image);
  if (!board) return std::unexpected(board.error());
  if (const auto straight = *board && (*board)->convincing ? std::nullopt : straighten(image)) {
    if (auto better = find_board(straight->bitmap.image());
        better && *better && !is_better(*board, *better)) {
      Scan scan = scan_of(straight->bitmap.image(), **better);
      scan.pixels = straight->source_of(scan.pixels);
      return scan;
    }
  }
  if (*board) return scan_of(image, **board);
  return refuse("no-board-in-picture",
                "No Minesweeper board was found in the picture. It should be a screenshot or a straight "
                "photograph, with cells of 10 pixels or more.");
}

}  // namespace sapper
