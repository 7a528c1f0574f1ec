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

/// The middle ones: the slices at the ends reach into the frame's corners.
Rect without_ends(Rect line, Side side) {
  return axis_of(side) == across ? Rect{line.left, line.top + 1, line.right, line.bottom - 1}
                                 : Rect{line.left + 1, line.top, line.right - 1, line.bottom};
}

/// Without a mark or an edge, where a cell would have its glyph.
bool is_empty(const Image& image, Area cell) {
  const Plane<Colour> window = resampled(image, cell.part(0.25F, 0.25F, 0.5F, 0.5F), {6, 6});
  return std::ranges::all_of(window.values,
                             [&](Colour colour) { return difference(colour, window.values[0]) < 10; });
}

}  // namespace

Beyond look_beyond(const Image& image, const Grid& grid, Side side) {
  constexpr int most_compared = 12;
  const Rect board = grid.size.bounds();
  const Spacing& spacing = grid.spacings[axis_of(side)];
  const float edge = spacing.at(edge_of(board, side));
  const float room = (is_far(side) ? extent(image.size, axis_of(side)) - edge : edge) / spacing.pitch;
  // Nearer than this, the line or the gap around the last cells is all there is.
  const float from = spacing.inset + 0.5F / spacing.pitch;
  const float to = std::min(room, from + 0.16F);
  if ((to - from) * spacing.pitch < 1 || room < 0.2F) return Beyond::unclear;

  std::vector<Slice> inside;
  const Rect last = line_at(board, side, 0);
  for_each_cell(last.joined(line_at(board, side, -most_compared)).clipped(board),
                [&](Cell cell) { inside.push_back(slice_of(image, grid, cell, side, from, to)); });
  std::ranges::sort(inside, {}, &Slice::line);
  const float least_line = std::clamp(inside[inside.size() / 4].line / 3, 3.F, 12.F);

  const Rect beyond = without_ends(line_at(board, side, 1), side);
  const auto outside = [&](Cell cell) { return slice_of(image, grid, cell, side, from, to); };
  const float lined = share_where(beyond, [&](Cell cell) { return outside(cell).line > least_line; });
  if (lined > 0.6F) return Beyond::cells;
  if (lined > 0.25F) return Beyond::unclear;

  const float like_cells = share_where(beyond, [&](Cell cell) {
    const Slice own = outside(cell);
    return std::ranges::any_of(inside, [&](const Slice& theirs) {
      return theirs.line < 2 * own.line + 3 && difference(own.middle(), theirs.middle()) < 6;
    });
  });
  if (like_cells < 0.3F) return Beyond::frame;

  // The band could be cells that have no lines. But those would show numbers beside cells of another kind.
  const Cell step{beyond.left - without_ends(last, side).left, beyond.top - without_ends(last, side).top};
  const float unlike = share_where(beyond, [&](Cell cell) {
    const Area area = grid.area_of(Rect::of(cell));
    const Area before = grid.area_of(Rect::of({cell.col - step.col, cell.row - step.row}));
    return is_empty(image, before) && difference(mean_colour(image, before.part(0.3F, 0.3F, 0.4F, 0.4F)),
                                                 mean_colour(image, area.part(0.3F, 0.3F, 0.4F, 0.4F))) > 25;
  });
  const float empty =
      share_where(beyond, [&](Cell cell) { return is_empty(image, grid.area_of(Rect::of(cell))); });
  return room > 0.75F && unlike > 0.5F && empty > 0.9F ? Beyond::frame : Beyond::unclear;
}

}  // namespace sapper::picture
