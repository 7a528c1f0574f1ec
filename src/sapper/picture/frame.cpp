#include "sapper/picture/frame.hpp"

#include <algorithm>

namespace sapper::picture {
namespace {

constexpr int samples_per_cell = 12;

/// The colours along the start of a cell, as one meets it going out through a side. It overlaps the cells on
/// either hand, so that the lines between them show.
struct Slice {
  std::vector<Colour> colours;
  /// The greatest step where a line would be.
  float line = 0;

  Colour middle() const { return colours[colours.size() / 2]; }
};

/// `from` and `to` are depths into the cell, as shares of it.
Slice slice_of(const Image& image, const Grid& grid, Cell cell, Side side, float from, float to) {
  constexpr int overlap = 2;
  constexpr int count = samples_per_cell + 2 * overlap;
  constexpr float before = -1.F * overlap / samples_per_cell;
  const float start = is_far(side) ? from : 1 - to;
  const Area whole = grid.area_of(Rect::of(cell));
  Slice slice{
      axis_of(side) == across
          ? resampled(image, whole.part(start, before, to - from, 1 - 2 * before), {1, count}).values
          : resampled(image, whole.part(before, start, 1 - 2 * before, to - from), {count, 1}).values};
  const auto step_near = [&](int first) {
    float step = 0;
    for (int i = first; i < first + 2 * overlap - 1; ++i) {
      step = std::max(step, difference(slice.colours[i], slice.colours[i + 2]));
    }
    return step;
  };
  slice.line = std::min(step_near(0), step_near(count - 2 * overlap - 1));
  return slice;
}

/// Without a mark or an edge, where a cell would have its glyph.
bool is_empty(const Image& image, Area cell) {
  const Plane<Colour> window = resampled(image, cell.part(0.25F, 0.25F, 0.5F, 0.5F), {6, 6});
  return std::ranges::all_of(window.values,
                             [&](Colour colour) { return difference(colour, window.values[0]) < 10; });
}

/// A strip that runs along a side of the grid, some way outside it.
class Band {
 public:
  Band(const Image& image, const Grid& grid, Side side, float from, float to)
      : image_(image), grid_(grid), side_(side), to_(to) {
    constexpr int most_compared = 12;
    const Rect board = grid.size.bounds();
    const Rect last = line_at(board, side, 0);
    for_each_cell(last.joined(line_at(board, side, -most_compared)).clipped(board),
                  [&](Cell cell) { inside_.push_back(slice_of(image, grid, cell, side, from, to)); });
    std::ranges::sort(inside_, {}, &Slice::line);
    least_line_ = std::clamp(inside_[inside_.size() / 4].line / 3, 3.F, 12.F);
    // The slices at the ends would reach into the frame's corners.
    const bool upright = axis_of(side) == across;
    for_each_cell(
        moved(moved(last, upright ? Side::top : Side::left, -1), upright ? Side::bottom : Side::right, -1),
        [&](Cell cell) {
          const Rect next = line_at(Rect::of(cell), side, 1);
          places_.push_back({cell, grid.area_of(Rect::of(cell)), grid.area_of(next),
                             slice_of(image, grid, {next.left, next.top}, side, from, to)});
        });
  }

  /// The share of it that the board's lines cross.
  float lined() const {
    return share([&](const Place& place) { return place.slice.line > least_line_; });
  }

  /// A bar that lies over the board begins within the last cells, where a frame begins after them.
  bool overlaps_cells() const {
    return 0.9F < share([&](const Place& place) {
             const Slice end = slice_of(image_, grid_, place.last, side_, 0.82F, 0.9F);
             return end.line < least_line_ && difference(end.middle(), place.slice.middle()) < 4;
           });
  }

  /// Whether some of the board's cells begin just so.
  bool is_like_cells() const {
    return 0.3F < share([&](const Place& place) {
             return std::ranges::any_of(inside_, [&](const Slice& theirs) {
               return theirs.line < 2 * place.slice.line + 3 &&
                      difference(place.slice.middle(), theirs.middle()) < 6;
             });
           });
  }

  /// Whether an edge can be seen between the last cells and the band.
  bool is_outlined() const {
    const float start = is_far(side_) ? 0.8F : -to_;
    return 0.75F < share([&](const Place& place) {
             const std::vector<Colour> way_out =
                 axis_of(side_) == across
                     ? resampled(image_, place.within.part(start, 0.4F, 0.2F + to_, 0.2F), {8, 1}).values
                     : resampled(image_, place.within.part(0.4F, start, 0.2F, 0.2F + to_), {1, 8}).values;
             return std::ranges::any_of(way_out,
                                        [&](Colour colour) { return difference(colour, way_out[0]) > 6; });
           });
  }

  /// Open cells without lines would show numbers beside the covered ones. A margin stays empty.
  bool is_margin() const {
    const auto middle_of = [&](Area cell) { return mean_colour(image_, cell.part(0.3F, 0.3F, 0.4F, 0.4F)); };
    const float empty = share([&](const Place& place) {
      return is_empty(image_, place.beyond) && difference(middle_of(place.beyond), place.slice.middle()) < 6;
    });
    return empty > 0.9F && 0.5F < share([&](const Place& place) {
                             return is_empty(image_, place.within) &&
                                    difference(middle_of(place.within), middle_of(place.beyond)) > 25;
                           });
  }

 private:
  /// A cell at the side, and what lies beyond it.
  struct Place {
    Cell last;
    Area within;
    Area beyond;
    Slice slice;
  };

  template <class Holds>
  float share(Holds&& holds) const {
    return 1.F * std::ranges::count_if(places_, holds) / places_.size();
  }

  const Image& image_;
  const Grid& grid_;
  Side side_;
  float to_;
  /// Of the board's own cells, at the same depth.
  std::vector<Slice> inside_;
  float least_line_ = 0;
  std::vector<Place> places_;
};

}  // namespace

float room_beyond(const Image& image, const Grid& grid, Side side) {
  const Spacing& spacing = grid.spacings[axis_of(side)];
  const float edge = spacing.at(edge_of(grid.size.bounds(), side));
  return (is_far(side) ? extent(image.size, axis_of(side)) - edge : edge) / spacing.pitch;
}

Beyond look_beyond(const Image& image, const Grid& grid, Side side) {
  const Spacing& spacing = grid.spacings[axis_of(side)];
  const float room = room_beyond(image, grid, side);
  // Nearer than this, the line or the gap around the last cells is all there is.
  const float from = spacing.inset + 0.5F / spacing.pitch;
  const float to = std::min(room, from + 0.16F);
  if ((to - from) * spacing.pitch < 1 || room < 0.2F) return Beyond::unclear;
  const Band band(image, grid, side, from, to);
  if (const float lined = band.lined(); lined > 0.25F) return lined > 0.6F ? Beyond::cells : Beyond::unclear;
  if (band.overlaps_cells()) return Beyond::unclear;
  if (!band.is_like_cells() && band.is_outlined()) return Beyond::frame;
  return room > 0.75F && band.is_margin() ? Beyond::frame : Beyond::unclear;
}

Grid with_lines_followed(const Image& image, Grid grid) {
  constexpr int most_added = 4;
  for (const Side side : all_sides) {
    for (int added = 0; added < most_added && extent(grid.size, axis_of(side)) < Grid::max_side; ++added) {
      if (room_beyond(image, grid, side) < 0.8F || look_beyond(image, grid, side) != Beyond::cells ||
          Band(image, grid, side, 0.65F, 0.8F).lined() < 0.6F)
        break;
      grid = grid.part(moved(grid.size.bounds(), side, 1));
    }
  }
  return grid;
}

}  // namespace sapper::picture
