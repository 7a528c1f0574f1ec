#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "sapper/board/random.hpp"
#include "sapper/picture/scan.hpp"
#include "sapper/solver/odds.hpp"

// Crops a picture of a known board, and holds what is called safe in the crop against the whole board.

namespace sapper::test {

/// A board, and where a picture shows it.
struct PicturedBoard {
  Position position;
  Rect pixels;

  float pitch_across() const { return 1.F * pixels.width() / position.size.width; }
  float pitch_down() const { return 1.F * pixels.height() / position.size.height; }
  Cell cell_at(float x, float y) const {
    return {static_cast<int>(std::floor((x - pixels.left) / pitch_across())),
            static_cast<int>(std::floor((y - pixels.top) / pitch_down()))};
  }
};

/// In pixels: 4 to 14 cells a side, and up to a cell more at each side. One in three ends near the lines.
inline Rect any_crop(const PicturedBoard& board, Size picture, Random& random) {
  const float most_slack = random.below(3) == 0 ? 0.1F : 1;
  const auto span = [&](int cells, int first, float pitch) {
    const int count = std::min(cells, 4 + random.below(11));
    const int start = random.below(cells - count + 1);
    const auto slack = [&] { return most_slack * random.below(1000) / 1000 - 0.05F; };
    const int from = static_cast<int>(first + (start - slack()) * pitch);
    return std::pair(from, static_cast<int>(first + (start + count + slack()) * pitch));
  };
  const auto [left, right] = span(board.position.size.width, board.pixels.left, board.pitch_across());
  const auto [top, bottom] = span(board.position.size.height, board.pixels.top, board.pitch_down());
  return Rect{left, top, right, bottom}.clipped(picture.bounds());
}

inline Result<Scan> scan_crop(const Image& image, Rect crop) {
  std::vector<std::uint8_t> rgba;
  for (int y = crop.top; y < crop.bottom; ++y) {
    rgba.insert(rgba.end(), image.at(crop.left, y), image.at(crop.left, y) + Image::channels * crop.width());
  }
  return scan_picture({{crop.width(), crop.height()}, rgba});
}

/// Whether the cells that lie within the crop prove one of them safe, whatever is around them.
inline bool holds_safe_move(const PicturedBoard& board, Rect crop) {
  const float x = 0.9F * board.pitch_across();
  const float y = 0.9F * board.pitch_down();
  const Cell first = board.cell_at(crop.left + x, crop.top + y);
  const Cell last = board.cell_at(crop.right - x, crop.bottom - y);
  const Rect cells = Rect::of(first).joined(Rect::of(last)).clipped(board.position.size.bounds());
  Position part({{cells.width(), cells.height()}, 0});
  part.unknown = {.count = true, .cut = {Side::left, Side::right, Side::top, Side::bottom}};
  for_each_cell(part.size.bounds(),
                [&](Cell at) { part[at] = board.position[{cells.left + at.col, cells.top + at.row}]; });
  return !analyze(part).safe.empty();
}

struct Ticks {
  int right = 0;
  /// In the scan's own columns and rows.
  std::vector<Cell> wrong;
};

/// A tick is right if the whole board proves the cell under it safe.
inline Ticks check_ticks(const Scan& scan, Rect crop, const PicturedBoard& board, const Odds& whole) {
  const PicturedBoard read{scan.position, scan.pixels};
  Ticks ticks;
  for (const Cell cell : analyze(scan.position).safe) {
    const Cell under = board.cell_at(crop.left + scan.pixels.left + (cell.col + 0.5F) * read.pitch_across(),
                                     crop.top + scan.pixels.top + (cell.row + 0.5F) * read.pitch_down());
    std::ranges::count(whole.safe, under) > 0 ? void(++ticks.right) : ticks.wrong.push_back(cell);
  }
  return ticks;
}

}  // namespace sapper::test
