#pragma once

#include <algorithm>
#include <array>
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

/// A crop that lies on a plain page.
struct Pasted {
  Rect crop;
  /// All that the picture shows, in the same pixels as `crop`.
  Rect page;
  std::array<std::uint8_t, 3> colour{};
};

/// Each side of the crop shows the game's frame, or ends at a line or within a cell. The page shows at three
/// sides in four.
inline Pasted any_pasted(const PicturedBoard& board, Size picture, Random& random) {
  const auto between = [&](float low, float high) { return low + (high - low) * random.below(1000) / 1000; };
  const auto span = [&](int cells, int first, float pitch) {
    const int start = random.below(2) == 0 ? 0 : random.below(std::max(1, cells - 4));
    const int end = std::min(cells, start + 5 + random.below(14));
    const auto slack = [&](bool at_frame) {
      return at_frame ? between(0.3F, 4) : random.below(4) == 0 ? between(0, 1) : between(-0.05F, 0.1F);
    };
    const int from = static_cast<int>(std::lround(first + (start - slack(start == 0)) * pitch));
    return std::pair(from, static_cast<int>(std::lround(first + (end + slack(end == cells)) * pitch)));
  };
  const auto [left, right] = span(board.position.size.width, board.pixels.left, board.pitch_across());
  const auto [top, bottom] = span(board.position.size.height, board.pixels.top, board.pitch_down());
  const Rect crop = Rect{left, top, right, bottom}.clipped(picture.bounds());
  const auto margin = [&] {
    return random.below(4) == 0 ? 0 : static_cast<int>(between(0.3F, 3) * board.pitch_down());
  };
  constexpr std::array<std::array<std::uint8_t, 3>, 4> colours{
      {{255, 255, 255}, {0, 0, 0}, {49, 51, 56}, {220, 248, 198}}};
  return {crop,
          {crop.left - margin(), crop.top - margin(), crop.right + margin(), crop.bottom + margin()},
          colours[random.below(std::ssize(colours))]};
}

inline Result<Scan> scan_pasted(const Image& image, const Pasted& pasted) {
  std::vector<std::uint8_t> rgba;
  for_each_cell(pasted.page, [&](Cell at) {
    const std::uint8_t* pixel = pasted.crop.contains(at) ? image.at(at.col, at.row) : pasted.colour.data();
    rgba.insert(rgba.end(), {pixel[0], pixel[1], pixel[2], 255});
  });
  return scan_picture({{pasted.page.width(), pasted.page.height()}, rgba});
}

inline Result<Scan> scan_crop(const Image& image, Rect crop) { return scan_pasted(image, {crop, crop}); }

/// The sides that a scan takes for the board's edge.
struct Edges {
  int right = 0;
  /// The board goes on beyond these.
  std::vector<Side> wrong;
};

/// `shown` is what the scanned picture shows of the board's.
inline Edges check_edges(const Scan& scan, Rect shown, const PicturedBoard& board) {
  Edges edges;
  const std::array beyond{std::pair(Side::left, shown.left + scan.pixels.left - board.pixels.left),
                          std::pair(Side::right, board.pixels.right - shown.left - scan.pixels.right),
                          std::pair(Side::top, shown.top + scan.pixels.top - board.pixels.top),
                          std::pair(Side::bottom, board.pixels.bottom - shown.top - scan.pixels.bottom)};
  for (const auto& [side, pixels] : beyond) {
    if (scan.position.unknown.is_cut(side)) continue;
    2.F * pixels < board.pitch_down() ? void(++edges.right) : edges.wrong.push_back(side);
  }
  return edges;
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
