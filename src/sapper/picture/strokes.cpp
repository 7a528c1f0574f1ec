#include "sapper/picture/strokes.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sapper::picture {
namespace {

constexpr float least_speck_contrast = 38;

Colour colour_at(const Image& image, Cell at) {
  const std::uint8_t* pixel = image.at(at.col, at.row);
  return {1.F * pixel[0], 1.F * pixel[1], 1.F * pixel[2]};
}

/// A pixel that stands out from the others of a row or a column.
struct Speck {
  Cell at;
  Colour colour;
  float contrast = 0;
};

Speck speck_in(const Image& image, Rect line) {
  std::vector<Colour> colours;
  line = line.clipped(image.size.bounds());
  for_each_cell(line, [&](Cell at) { colours.push_back(colour_at(image, at)); });
  if (colours.empty()) return {};
  const Colour usual = median_of(std::move(colours));
  Speck speck;
  for_each_cell(line, [&](Cell at) {
    const float squared = squared_difference(colour_at(image, at), usual);
    if (squared > speck.contrast * speck.contrast) speck = {at, colour_at(image, at), std::sqrt(squared)};
  });
  return speck;
}

/// At the cell's left or top: a speck of one colour on the line, and on either side of it.
std::optional<Speck> crossing_at(const Image& image, const Grid& grid, Cell cell, Axis axis) {
  const Spacing& spacing = grid.spacings[axis];
  const Spacing& along = grid.spacings[other(axis)];
  const int from = static_cast<int>(std::ceil(along.at(start_of(Rect::of(cell), other(axis)) + along.inset)));
  const int to = static_cast<int>(along.at(end_of(Rect::of(cell), other(axis)) - along.inset));
  const auto speck = [&](float offset) {
    const int at = static_cast<int>(spacing.at(start_of(Rect::of(cell), axis) + offset));
    return speck_in(image, axis == across ? Rect{at, from, at + 1, to} : Rect{from, at, to, at + 1});
  };
  const Speck before = speck(-0.14F);
  if (before.contrast < least_speck_contrast) return std::nullopt;
  const Speck after = speck(0.14F);
  const Speck on = speck(0);
  const float apart = std::max(difference(before.colour, after.colour), difference(before.colour, on.colour));
  if (std::min(after.contrast, on.contrast) < least_speck_contrast / 2 || apart > 0.6F * before.contrast)
    return std::nullopt;
  return before.contrast > after.contrast ? before : after;
}

/// The crossings, by their colour. None if they have so many colours that this is no board with strokes on
/// it.
std::vector<std::vector<Speck>> crossings_by_pen(const Image& image, const Grid& grid) {
  constexpr std::size_t most_pens = 8;
  std::vector<std::vector<Speck>> pens;
  for (int index = 0; index < grid.size.area() && pens.size() <= most_pens; ++index) {
    for (const Axis axis : axes) {
      const Cell cell = grid.size.cell(index);
      const auto crossing =
          start_of(Rect::of(cell), axis) > 0 ? crossing_at(image, grid, cell, axis) : std::nullopt;
      if (!crossing) continue;
      const auto pen = std::ranges::find_if(pens, [&](const std::vector<Speck>& known) {
        return difference(known[0].colour, crossing->colour) <
               0.4F * std::max(known[0].contrast, crossing->contrast);
      });
      (pen == pens.end() ? pens.emplace_back() : *pen).push_back(*crossing);
    }
  }
  if (pens.size() > most_pens) return {};
  // One crossing may be a pointer's, which is better left to look strange.
  std::erase_if(pens, [](const std::vector<Speck>& crossings) { return crossings.size() < 2; });
  return pens;
}

class Wiper {
 public:
  Wiper(const Image& image, const Grid& grid)
      : image_(image),
        grid_(grid),
        board_(grid.pixels_of(grid.size.bounds()).clipped(image.size.bounds())),
        inked_(image.size) {}

  /// Follows a pen from its crossings, though not into a bevel or a line of the same colour.
  void follow(const std::vector<Speck>& crossings) {
    std::vector<Speck> ranked = crossings;
    std::ranges::sort(ranked, {}, &Speck::contrast);
    // The edge of a thin stroke is paler than the pen.
    const Speck pen = ranked[ranked.size() * 2 / 3];
    const float tolerance = std::min(0.5F * pen.contrast, 50.F);
    const auto is_like = [&](Cell at) {
      return squared_difference(colour_at(image_, at), pen.colour) < tolerance * tolerance;
    };
    Plane<int> all({phases, phases});
    Plane<int> alike({phases, phases});
    const int stride = 1 + 2 * static_cast<int>(grid_.spacings[across].pitch / 48);
    for_each_cell({0, 0, board_.width() / stride, board_.height() / stride}, [&](Cell sample) {
      const Cell at{board_.left + sample.col * stride, board_.top + sample.row * stride};
      ++all[phase_of(at)];
      alike[phase_of(at)] += is_like(at) ? 1 : 0;
    });
    // That is the ground, showing between two large glyphs.
    if (6 * std::accumulate(alike.values.begin(), alike.values.end(), 0) * stride * stride > board_.area())
      return;
    std::vector<Cell> places;
    const auto visit = [&](Cell at) {
      if (inked_[at] != 0 || !is_like(at) || 4 * alike[phase_of(at)] > all[phase_of(at)]) return;
      inked_[at] = 1;
      places.push_back(at);
    };
    for (const Speck& crossing : crossings) visit(crossing.at);
    // In steps of two, over the gaps that smoothing leaves in a thin stroke.
    for (std::size_t next = 0; next < places.size();)
      for_each_cell(Rect::of(places[next++]).grown(2).clipped(board_), visit);
    places_.insert(places_.end(), places.begin(), places.end());
  }

  std::optional<Wiped> wipe() {
    if (places_.empty() || 8 * std::ssize(places_) > board_.area()) return std::nullopt;
    widen();
    Wiped wiped{Bitmap(image_.size), Plane<float>(grid_.size)};
    std::ranges::copy(image_.rgba, wiped.bitmap.rgba.begin());
    for_each_cell(grid_.size.bounds(), [&](Cell cell) {
      const Rect whole = grid_.pixels_of(Rect::of(cell));
      wiped.hidden[cell] = share_where(whole.grown(-whole.width() / 5).clipped(board_),
                                       [&](Cell at) { return inked_[at] != 0; });
    });
    fill_in(wiped.bitmap);
    return wiped;
  }

 private:
  static constexpr int phases = 16;

  /// Where in its cell a pixel lies.
  Cell phase_of(Cell at) const {
    const auto phase = [&](Axis axis, int pixel) {
      const Spacing& spacing = grid_.spacings[axis];
      return static_cast<int>(phases * (1 + (pixel + 0.5F - spacing.origin) / spacing.pitch)) % phases;
    };
    return {phase(across, at.col), phase(down, at.row)};
  }

  /// By the fringe that smoothing and compression leave.
  void widen() {
    const int fringe = 1 + static_cast<int>(grid_.spacings[across].pitch / 50);
    for (const Cell place : std::vector(places_)) {
      for_each_cell(Rect::of(place).grown(fringe).clipped(board_), [&](Cell at) {
        if (std::exchange(inked_[at], 1) == 0) places_.push_back(at);
      });
    }
  }

  /// From the outside in, each pixel takes the middle colour of its clean neighbours.
  void fill_in(Bitmap& bitmap) {
    for (bool progress = true; progress;) {
      std::vector<Cell> filled;
      std::erase_if(places_, [&](Cell place) {
        std::vector<Colour> around;
        for_each_neighbour(image_.size, place, [&](Cell at) {
          if (inked_[at] == 0) around.push_back(colour_at(bitmap.image(), at));
        });
        if (around.empty()) return false;
        const Colour colour = median_of(std::move(around));
        std::ranges::copy(std::array{colour.red, colour.green, colour.blue}, bitmap.at(place.col, place.row));
        filled.push_back(place);
        return true;
      });
      for (const Cell place : filled) inked_[place] = 0;
      progress = !filled.empty();
    }
  }

  const Image& image_;
  const Grid& grid_;
  Rect board_;
  Plane<std::uint8_t> inked_;
  std::vector<Cell> places_;
};

}  // namespace

std::optional<Wiped> wipe_strokes(const Image& image, const Grid& grid) {
  const auto pens = crossings_by_pen(image, grid);
  if (pens.empty()) return std::nullopt;
  Wiper wiper(image, grid);
  for (const std::vector<Speck>& crossings : pens) wiper.follow(crossings);
  return wiper.wipe();
}

}  // namespace sapper::picture
