#include "sapper/picture/surround.hpp"

#include <algorithm>
#include <utility>

#include "sapper/picture/frame.hpp"

namespace sapper::picture {
namespace {

/// Depths are in cells, from the grid outwards.
constexpr float layer_depth = 0.08F;
/// Further out than this, a frame has parts that end with the board, such as the panel of the counter.
constexpr float inner_frame_depth = 0.5F;
constexpr float frame_depth = 0.95F;

bool is_same_paint(Colour a, Colour b) { return difference(a, b) < 6; }

/// A thin strip that runs along a side.
struct Layer {
  Colour colour;
  /// Of it that has that colour.
  float share = 0;
};

/// What lies beyond one side, layer by layer.
class Outside {
 public:
  Outside(const Image& image, const Grid& grid, Side side)
      : image_(image), grid_(grid), side_(side), band_(look_beyond(image, grid, side) == Beyond::frame) {
    // Past the bevel, and the sliver of the next cells that a crop may have.
    first_ = std::max(grid.inset() + 0.5F / grid.spacings[across].pitch, 0.14F) + layer_depth;
    ground_ = layer_at(first_);
    thin_ = room_beyond(image, grid, side) < first_ + layer_depth;
    bare_ = is_plain() && !any_depth(frame_depth, [&](float depth) { return has_edge_at(depth, ground()); });
  }

  Side side() const { return side_; }
  bool has_band() const { return band_; }
  Colour ground() const { return ground_.colour; }
  /// Whether the picture ends too soon to tell a frame from a page.
  bool is_thin() const { return thin_; }
  bool is_plain() const { return !thin_ && ground_.share > 0.9F; }
  /// Whether it is one colour as far as a frame would reach. A caption may stand on that.
  bool is_bare() const { return bare_; }

  /// A frame turns the corner. A page cuts the next side's frame off where it cuts the board off.
  bool cuts_off(const Outside& next) const {
    if (!next.band_ || axis_of(next.side_) == axis_of(side_)) return false;
    const float reach = bare_ ? frame_depth : inner_frame_depth;
    const auto shows_in_corner = [&](float depth) {
      const Area own = strip_at(first_);
      const Area theirs = next.strip_at(depth);
      const auto [upright, level] =
          axis_of(side_) == across ? std::pair(own, theirs) : std::pair(theirs, own);
      return !is_same_paint(mean_colour(image_, {upright.left, level.top, upright.width, level.height}),
                            ground());
    };
    const auto differs = [&](float depth) {
      return depth == first_ ? !is_same_paint(next.ground(), ground()) : next.has_edge_at(depth, ground());
    };
    return !any_depth(reach, shows_in_corner) && any_depth(reach, differs);
  }

  /// Whether the colour follows on the part of a cell that ends this side.
  bool ends_in(Colour colour) const {
    if (band_ || room_beyond(image_, grid_, side_) < 1 + layer_depth) return false;
    const Layer layer = layer_at(1);
    return layer.share > 0.9F && is_same_paint(layer.colour, colour);
  }

  /// Whether the colour beyond the side reaches into its cells, and not into the next ones.
  bool overlaps() const {
    constexpr float within = -0.2F;
    if (room_beyond(image_, grid_, side_) < within) return false;
    const Layer layer = layer_at(within);
    return layer.share > 0.9F && is_same_paint(layer.colour, layer_at(0).colour) &&
           !is_same_paint(layer.colour, layer_at(within - 1).colour) &&
           !is_same_paint(layer.colour, layer_at(-1 - within - layer_depth).colour);
  }

 private:
  Area strip_at(float depth) const {
    const Area line = grid_.area_of(line_at(grid_.size.bounds(), side_, 1));
    const float start = is_far(side_) ? depth : 1 - depth - layer_depth;
    return axis_of(side_) == across ? line.part(start, 0.1F, layer_depth, 0.8F)
                                    : line.part(0.1F, start, 0.8F, layer_depth);
  }

  Layer layer_at(float depth) const {
    constexpr int samples = 40;
    const std::vector<Colour> colours =
        resampled(image_, strip_at(depth), axis_of(side_) == across ? Size{1, samples} : Size{samples, 1})
            .values;
    const Colour median = median_of(colours);
    const auto alike = std::ranges::count_if(colours, [&](Colour own) { return is_same_paint(own, median); });
    return {median, 1.F * alike / samples};
  }

  /// Whether another colour runs along the side there.
  bool has_edge_at(float depth, Colour from) const {
    const Layer layer = layer_at(depth);
    return layer.share > 0.75F && !is_same_paint(layer.colour, from);
  }

  template <class Holds>
  bool any_depth(float reach, Holds&& holds) const {
    for (int layer = 0; layer == 0 || first_ + (layer + 1) * layer_depth <= reach; ++layer) {
      if (holds(first_ + layer * layer_depth)) return true;
    }
    return false;
  }

  const Image& image_;
  const Grid& grid_;
  Side side_;
  bool band_;
  float first_ = 0;
  Layer ground_;
  bool thin_ = false;
  bool bare_ = false;
};

}  // namespace

Surround surround_of(const Image& image, const Grid& grid) {
  std::vector<Outside> sides;
  sides.reserve(all_sides.size());
  for (const Side side : all_sides) sides.emplace_back(image, grid, side);
  const auto any_side = [&](auto holds) { return std::ranges::any_of(sides, holds); };

  std::vector<Colour> pages;
  for (const Outside& own : sides) {
    const auto gives_it_away = [&](const Outside& other) {
      return own.cuts_off(other) || other.ends_in(own.ground());
    };
    if (own.has_band() && own.is_plain() && any_side(gives_it_away)) pages.push_back(own.ground());
  }
  const auto may_be_frame = [&](const Outside& own) {
    return own.has_band() &&
           std::ranges::none_of(pages, [&](Colour page) { return is_same_paint(page, own.ground()); });
  };

  Surround surround{.closed = std::ranges::all_of(sides, may_be_frame)};
  for (const Outside& own : sides) {
    // A bare band could as well be a page, unless it is of a piece with a frame at another side.
    const auto vouches = [&](const Outside& other) {
      return may_be_frame(other) && !other.is_bare() && !other.is_thin() &&
             (own.is_thin() || is_same_paint(other.ground(), own.ground()));
    };
    if (!may_be_frame(own) || !any_side(vouches)) surround.cut.push_back(own.side());
    if (own.overlaps()) surround.overlapped.push_back(own.side());
  }
  return surround;
}

}  // namespace sapper::picture
