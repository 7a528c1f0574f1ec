#include "sapper/picture/grid.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "sapper/picture/patch.hpp"
#include "sapper/picture/repeats.hpp"
#include "sapper/picture/sides.hpp"

namespace sapper::picture {
namespace {

constexpr float alike_rims = 17;

/// Lines without end, and the search for the cells among them that are a board.
class Lattice {
 public:
  Lattice(const Image& image, Rect pixels, std::array<float, 2> period)
      : image_(image),
        grid_{{fit_spacing(image, across, pixels, period[across]),
               fit_spacing(image, down, pixels, period[down])}},
        whole_(cells_within(image.size.bounds(), 0.2F)) {}

  std::array<float, 2> period() const { return {grid_.spacings[across].pitch, grid_.spacings[down].pitch}; }

  Rect pixels_of(Rect cells) const { return grid_.pixels_of(cells).clipped(image_.size.bounds()); }

  /// The best block of cells with a line on every side. Its lines set the standard for all others.
  Heap core_within(Rect pixels) {
    const Rect rough = best_block_within(pixels).rect;
    if (rough.empty()) return {};
    measure_lines_in(rough);
    return best_block_within(pixels_of(rough));
  }

  /// Adds the rows and columns that the lines run through.
  Rect grown_by_lines(Rect cells) const {
    return grown(cells, [&](Rect board, Side side) {
      return lined(line_at(board, side, 1), axis_of(side)) > 0.65F ? 1 : 0;
    });
  }

  /// Some skins draw no lines between open cells. There a row belongs if its cells look like the board's.
  Rect grown_by_looks(Rect cells) {
    return grown(cells, [&](Rect board, Side side) {
      if (lined(line_at(board, side, 1), axis_of(side)) > 0.65F) return 1;
      // Beside covered cells there are no empty ones.
      const bool lineless = lined(line_at(board, side, 0), axis_of(side)) < 0.5F;
      for (int distance = 1; distance < Grid::max_side; ++distance) {
        const Rect line = line_at(board, side, distance);
        if (line.clipped(whole_) != line || familiar(line, board, alike_rims) < 0.75F) break;
        // Empty cells could as well be a margin, unless something comes after them.
        const float signs = marked(line) + lined(line, axis_of(side));
        if (lineless ? signs > 0 || is_closed(line, side) : signs > 0.4F) return distance;
        if (!lineless) break;
      }
      return 0;
    });
  }

  /// Drops outer rows that only seem to have lines, or that are no cells, such as a row of buttons.
  Rect trimmed(Rect cells) {
    for (const Side side : all_sides) {
      while (end_of(cells, axis_of(side)) - start_of(cells, axis_of(side)) > Grid::least_side &&
             is_margin(cells, side)) {
        cells = moved(cells, side, -1);
      }
    }
    return cells;
  }

  Grid grid_of(Rect cells) const {
    Grid grid = grid_;
    for (const Axis axis : axes) grid.spacings[axis].origin = grid_.spacings[axis].at(start_of(cells, axis));
    grid.size = {cells.width(), cells.height()};
    return grid;
  }

 private:
  Heap best_block_within(Rect pixels) const {
    Rect cells = cells_within(pixels, 0.5F).clipped(whole_);
    if (cells.empty()) return {};
    cells = cells.clipped({cells.left, cells.top, cells.left + Grid::max_side, cells.top + Grid::max_side});
    Plane<float> worth({cells.width(), cells.height()});
    Plane<std::uint8_t> sides({cells.width() + 2, cells.height() + 2});
    for_each_cell({cells.left, cells.top, cells.right + 1, cells.bottom + 1}, [&](Cell cell) {
      const Cell at{cell.col - cells.left + 1, cell.row - cells.top + 1};
      for (const Axis axis : axes) {
        if (!has_line(cell, axis)) continue;
        ++sides[at];
        ++sides[axis == across ? Cell{at.col - 1, at.row} : Cell{at.col, at.row - 1}];
      }
    });
    constexpr std::array worth_of_sides{-0.5F, -0.5F, -0.5F, 0.F, 1.F};
    for_each_cell(worth.size.bounds(),
                  [&](Cell at) { worth[at] = worth_of_sides[sides[{at.col + 1, at.row + 1}]]; });
    const auto [best, sum] = greatest_heap(worth);
    return {{best.left + cells.left, best.top + cells.top, best.right + cells.left, best.bottom + cells.top},
            sum};
  }

  void measure_lines_in(Rect cells) {
    std::vector<float> strengths;
    for_each_cell(cells, [&](Cell cell) {
      strengths.push_back(line_strength(cell, axes[(cell.col + cell.row) & 1], 0.15F, 0.85F));
    });
    const auto median = strengths.begin() + std::ssize(strengths) / 2;
    std::ranges::nth_element(strengths, median);
    usual_strength_ = *median;
  }

  /// With those that stick out by no more than this share.
  Rect cells_within(Rect pixels, float slack) const {
    const auto line = [&](Axis axis, int pixel, float shift) {
      return grid_.spacings[axis].nearest_line(pixel + shift * grid_.spacings[axis].pitch);
    };
    return {line(across, pixels.left, 0.5F - slack), line(down, pixels.top, 0.5F - slack),
            line(across, pixels.right, slack - 0.5F), line(down, pixels.bottom, slack - 0.5F)};
  }

  /// Along this stretch of the cell's left or top.
  float line_strength(Cell cell, Axis axis, float from, float to) const {
    const Spacing& spacing = grid_.spacings[axis];
    const Spacing& along = grid_.spacings[other(axis)];
    const float line = spacing.at(start_of(Rect::of(cell), axis));
    const float reach = spacing.pitch * spacing.inset + 0.5F;
    const float start = along.at(start_of(Rect::of(cell), other(axis)) + from);
    float strength = 0;
    for (int at = static_cast<int>(line - reach); at < line + reach; ++at) {
      strength = std::max(strength, long_edge(image_, axis, at, start, (to - from) * along.pitch));
    }
    return strength;
  }

  bool has_line(Cell cell, Axis axis, float from = 0.15F, float to = 0.85F) const {
    return line_strength(cell, axis, from, to) > std::max(0.2F, usual_strength_ / 2);
  }

  /// The share of lines between the cells of a column, or of a row if `axis` is `down`.
  float lined(Rect line, Axis axis, float from = 0.15F, float to = 0.85F) const {
    const Rect after_first = moved(line, axis == across ? Side::top : Side::left, -1);
    return share_where(after_first, [&](Cell cell) { return has_line(cell, other(axis), from, to); });
  }

  float mean_strength(Rect line, Axis axis) const {
    const Rect after_first = moved(line, axis == across ? Side::top : Side::left, -1);
    float sum = 0;
    for_each_cell(after_first, [&](Cell cell) { sum += line_strength(cell, other(axis), 0.15F, 0.85F); });
    return sum / std::max(1, after_first.area());
  }

  float marked(Rect line) {
    return share_where(line, [&](Cell cell) { return patch(cell).glyph.has_value(); });
  }

  bool is_margin(Rect cells, Side side) {
    const Rect line = line_at(cells, side, 0);
    const Rect rest = moved(cells, side, -1);
    const bool faint = mean_strength(line, axis_of(side)) < 0.75F * usual_strength_;
    if (!faint) return familiar(line, rest, 3 * alike_rims) < 0.1F;
    // Covered cells have no empty ones beside them.
    const bool after_covered =
        mean_strength(line_at(cells, side, -1), axis_of(side)) > 0.95F * usual_strength_;
    return familiar(line, rest, alike_rims) < 0.25F ||
           (after_covered && marked(line) < 0.3F &&
            familiar(line, line_at(cells, side, -1), alike_rims) < 0.25F);
  }

  bool is_closed(Rect line, Side side) const {
    const Rect beyond = is_far(side) ? line_at(line, side, 1) : line;
    const float pixel = grid_.spacings[axis_of(side)].at(start_of(beyond, axis_of(side)));
    return std::min(std::abs(pixel), std::abs(pixel - extent(image_.size, axis_of(side)))) < 2 ||
           share_where(beyond, [&](Cell cell) { return has_line(cell, axis_of(side)); }) > 0.9F;
  }

  const Patch& patch(Cell cell) {
    const auto [entry, fresh] = patches_.try_emplace(cell);
    if (fresh) entry->second = read_patch(image_, grid_.area_of(Rect::of(cell)), grid_.inset());
    return entry->second;
  }

  /// The share of a line's cells that look like a cell of the board nearby.
  float familiar(Rect line, Rect board, float alike) {
    constexpr int most_compared = 1000;
    return share_where(line, [&](Cell cell) {
      const Patch& own = patch(cell);
      const auto is_alike = [&](Cell at) {
        const Patch& theirs = patch(at);
        return own.glyph.has_value() == theirs.glyph.has_value() && difference(own.rim, theirs.rim) < alike &&
               (!own.glyph ||
                (difference(*own.glyph, *theirs.glyph) < 0.5F && difference(own.ink, theirs.ink) < 40));
      };
      int compared = 0;
      // Outwards from the nearest cell, since the search mostly ends there.
      const Cell nearest{std::clamp(cell.col, board.left, board.right - 1),
                         std::clamp(cell.row, board.top, board.bottom - 1)};
      for (int reach = 1; compared < std::min(most_compared, board.area()); reach *= 4) {
        const Rect near = Rect::of(nearest).grown(reach).clipped(board);
        if (share_where(near, is_alike) > 0) return true;
        compared = near.area();
      }
      return false;
    });
  }

  /// `further` says how many rows or columns to add at a side.
  template <class Further>
  Rect grown(Rect cells, Further&& further) const {
    for (Rect before; std::exchange(before, cells) != cells;) {
      for (const Side side : all_sides) {
        const Rect next = moved(cells, side, 1);
        if (next.clipped(whole_) != next) continue;
        const Rect wider = moved(cells, side, further(cells, side));
        if (std::max(wider.width(), wider.height()) <= Grid::max_side) cells = wider;
      }
    }
    return cells;
  }

  const Image& image_;
  Grid grid_;
  /// The cells that are in the picture.
  Rect whole_;
  /// Of the board's lines; those under half of it do not count, since JPEG leaves faint ones beside strong
  /// ones.
  float usual_strength_ = 0;
  std::map<Cell, Patch> patches_;
};

struct Candidate {
  Rect pixels;
  std::array<float, 2> period{};
  float worth = 0;
};

bool is_large_enough(Rect cells) { return std::min(cells.width(), cells.height()) >= Grid::least_side; }

/// Each round fits the spacings to more of the board, so that they hold further out.
Candidate spread_from(const Image& image, const Repeat& repeat) {
  constexpr int rounds = 3;
  Candidate found{repeat.pixels, {1.F * repeat.period[across], 1.F * repeat.period[down]}};
  for (int round = 0; round < rounds; ++round) {
    Lattice lattice(image, found.pixels, found.period);
    const Heap core = lattice.core_within(found.pixels);
    if (core.rect.area() < 3) return {};
    const Rect pixels = lattice.pixels_of(lattice.grown_by_lines(core.rect));
    const bool settled = pixels.area() < 1.2F * found.pixels.area();
    // By the pitch too, since a lattice of half the pitch has four times the cells.
    found = {pixels, lattice.period(), core.sum * lattice.period()[across]};
    if (settled) break;
  }
  return found;
}

}  // namespace

void offer_grids(const Image& image, const std::function<bool(const Grid&)>& take) {
  constexpr std::size_t most_grids = 3;
  std::vector<Candidate> candidates;
  for (const Repeat& repeat : find_repeats(image)) candidates.push_back(spread_from(image, repeat));
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::worth);

  std::vector<Grid> grids;
  for (const Candidate& candidate : candidates) {
    const auto& [pixels, period, worth] = candidate;
    const auto is_same = [&](const Grid& grid) {
      return std::abs(grid.spacings[across].pitch - candidate.period[across]) < 1;
    };
    if (worth <= 0 || grids.size() == most_grids || std::ranges::any_of(grids, is_same)) continue;
    // Without the frame, whose edges could pull at the pitch.
    Lattice lattice(image, pixels.grown(-static_cast<int>(std::min(period[across], period[down]) / 3)),
                    period);
    const Rect core = lattice.core_within(pixels).rect;
    if (core.empty()) continue;
    const Rect cells = lattice.trimmed(lattice.grown_by_looks(lattice.trimmed(lattice.grown_by_lines(core))));
    if (!is_large_enough(cells)) continue;
    if (take(grids.emplace_back(lattice.grid_of(cells)))) return;
  }
}

}  // namespace sapper::picture
