#include "sapper/strategy/endgame.hpp"

#include <algorithm>
#include <utility>

namespace sapper::strategy {
namespace {

constexpr std::int64_t steps_between_askings = 4'000'000;

/// Counts the mines of all cells at once: plane i holds bit i of each cell's count.
class MineCounts {
 public:
  explicit MineCounts(std::span<const CellSet> layouts) : depth_(std::bit_width(layouts.size())) {
    std::fill_n(planes_.begin(), depth_, 0);
    const auto add_from = [&](int plane, CellSet carry) {
      for (; plane < depth_; ++plane) carry = std::exchange(planes_[plane], planes_[plane] ^ carry) & carry;
    };
    const auto add_two = [&](int plane, CellSet a, CellSet b) {
      const CellSet before = std::exchange(planes_[plane], planes_[plane] ^ a ^ b);
      return (a & b) | (before & (a ^ b));
    };
    for (; layouts.size() >= 4; layouts = layouts.subspan(4)) {
      const CellSet twos = add_two(0, layouts[0], layouts[1]);
      add_from(2, add_two(1, twos, add_two(0, layouts[2], layouts[3])));
    }
    for (const CellSet layout : layouts) add_from(0, layout);
  }

  struct Fewest {
    CellSet cells;
    int mines;
  };
  Fewest fewest_among(CellSet cells) const {
    int mines = 0;
    for (int plane = depth_ - 1; plane >= 0; --plane) {
      const CellSet without = cells & ~planes_[plane];
      mines = 2 * mines + (without == 0 ? 1 : 0);
      cells = without == 0 ? cells : without;
    }
    return {cells, mines};
  }

 private:
  std::array<CellSet, 32> planes_;
  int depth_;
};

constexpr std::uint64_t scramble(CellSet layout) {
  layout = (layout ^ layout >> 31) * 0x9e3779b97f4a7c15;
  layout = (layout ^ layout >> 32) * 0xbf58476d1ce4e5b9;
  return layout ^ layout >> 29;
}

}  // namespace

void Endgame::start(const Region& region, Limits limits, std::function<bool(double)> go_on) {
  region_ = &region;
  limits_ = limits;
  steps_left_ = limits.steps;
  go_on_ = std::move(go_on);
  next_asking_ = limits.steps - steps_between_askings;
  const int size = static_cast<int>(region.layouts().size());
  // A narrow search meets far fewer knots than an exact one.
  memo_mask_ = std::min(std::bit_ceil(region.layouts().size() * limits.width), std::size_t{1} << 20) - 1;
  if (++search_ == 0 || memo_.size() <= memo_mask_) {
    memo_.assign(std::max<std::size_t>(memo_.size(), memo_mask_ + 1), {});
    search_ = 1;
  }
  if (std::ssize(layouts_) < size) layouts_.resize(size);
  knots_.clear();
  find_twins();
}

std::optional<int> Endgame::wins(std::optional<int> place, int to_beat) {
  const CellSet opened = place ? CellSet{1} << *place : 0;
  const auto spared = [opened](CellSet layout) { return (layout & opened) == 0; };
  const int size = std::ranges::copy_if(region_->layouts(), layouts_.begin(), spared).out - layouts_.begin();
  top_ = size;
  steps_left_ -= size;
  const CellSet all_cells = ~CellSet{0} >> (Region::max_cells - region_->cells().size());
  int bound = 0;
  for (int first = 0, end = 0; first < size; first = end) {
    while (end < size && region_->look_alike(layouts_[first], layouts_[end])) ++end;
    bound += end - first == 1 ? 1 : open_safe_cells(first, end - first, all_cells);
  }
  const int won = search_knots(0, bound, to_beat);
  return steps_left_ < 0 ? std::nullopt : std::optional(won);
}

void Endgame::ask_to_go_on() {
  next_asking_ = steps_left_ - steps_between_askings;
  if (go_on_ && steps_left_ >= 0 &&
      !go_on_(1 - static_cast<double>(steps_left_) / static_cast<double>(limits_.steps))) {
    steps_left_ = -1;
  }
}

std::optional<Endgame::Solution> Endgame::solve(const Region& region, Limits limits) {
  start(region, limits);
  std::ranges::copy(region.layouts(), layouts_.begin());
  const int size = top_ = static_cast<int>(region.layouts().size());
  const Knot whole{0, size, ~CellSet{0} >> (Region::max_cells - region.cells().size())};
  const Best best = best_guess(whole, 0, limits.root_width);
  if (steps_left_ < 0) return std::nullopt;
  return Solution{region.cells()[best.cell], best.wins};
}

void Endgame::find_twins() {
  twins_.clear();
  for (int a = 0; a < std::ssize(region_->cells()); ++a) {
    counting::for_each_bit(region_->around(a) >> a << a, [&](int b) {
      const CellSet pair = CellSet{1} << a | CellSet{1} << b;
      if (region_->same_clues(a, b))
        twins_.push_back({pair, (region_->around(a) ^ region_->around(b)) & ~pair});
    });
  }
}

/// Twins that can never be told apart, and never hold two mines, are either safe or a 50/50 that is owed
/// anyway. Then no other guess can be better.
CellSet Endgame::worth_trying(const Knot& knot) const {
  const CellSet undecided = knot.some & ~knot.all;
  for (const auto [pair, flanks] : twins_) {
    if (((flanks & ~knot.all) | (pair & ~undecided)) != 0) continue;
    if (std::ranges::none_of(layouts_of(knot),
                             [both = pair](CellSet mines) { return (mines & both) == both; })) {
      return pair & (pair - 1);
    }
  }
  return undecided;
}

/// The result is exact if it beats `to_beat`, and otherwise only a bound from above.
Endgame::Best Endgame::best_guess(const Knot& knot, int to_beat, int width) {
  const MineCounts counts(layouts_of(knot));
  CellSet untried = worth_trying(knot);
  const bool forced = std::has_single_bit(untried);
  // If every cell is dead, the layouts look alike to the end, and any cell wins one of them.
  Best best{1, std::countr_zero(counts.fewest_among(untried).cells)};
  while (untried != 0 && width > 0 && steps_left_ >= 0) {
    const auto [safest, mines] = counts.fewest_among(untried);
    if (knot.size - mines <= std::max(best.wins, to_beat)) {
      return {std::max(best.wins, knot.size - mines), best.cell};
    }
    const int cell = std::countr_zero(safest);
    untried ^= CellSet{1} << cell;
    // A dead cell shows one number whenever it is safe, so it can wait.
    int numbers = forced ? 3 : 0;
    for (const CellSet layout : layouts_of(knot)) {
      numbers |= static_cast<int>(~layout >> cell & 1) << std::popcount(layout & region_->around(cell));
      if ((numbers & (numbers - 1)) != 0) break;
    }
    if ((numbers & (numbers - 1)) == 0) continue;
    --width;
    if (const int won = wins_after(knot, cell, std::max(best.wins, to_beat)); won > best.wins) {
      best = {won, cell};
    }
  }
  return best;
}

int Endgame::wins_after(const Knot& knot, int cell, int to_beat) {
  const int old_top = top_;
  const std::size_t first_knot = knots_.size();
  if (steps_left_ < next_asking_) ask_to_go_on();
  const int bound = sort_by_number(knot.first, knot.size, cell, knot.some & ~knot.all);
  const int won = search_knots(first_knot, bound, to_beat);
  top_ = old_top;
  return won;
}

/// Searches the knots from `first_knot` on, whose bounds are part of `bound`, and takes them off the stack.
int Endgame::search_knots(std::size_t first_knot, int bound, int to_beat) {
  // The largest knots have the most to lose, and so refute a guess soonest.
  std::sort(knots_.begin() + first_knot, knots_.end(), [](const Knot& a, const Knot& b) {
    return a.size != b.size ? a.size > b.size : a.first < b.first;
  });
  for (std::size_t at = first_knot; at < knots_.size() && bound > to_beat; ++at) {
    const Knot next = knots_[at];
    bound -= next.bound;
    const int won = std::min(next.bound, best_guess(next, to_beat - bound, limits_.width).wins);
    entry(next.key) = {next.key, won, search_, won > to_beat - bound};
    bound += won;
  }
  knots_.resize(first_knot);
  return bound;
}

/// Opens a cell in the layouts where it is safe. Like `open_safe_cells`, it stacks the knots that remain to
/// be searched, and returns a bound on the wins. `unread` holds the cells whose numbers may still differ.
int Endgame::sort_by_number(int first, int size, int cell, CellSet unread) {
  constexpr int mined = 9;
  steps_left_ -= 16 + size;
  if (std::ssize(layouts_) < top_ + size) layouts_.resize(2 * (top_ + size));
  CellSet* layouts = layouts_.data();
  const auto number = [cell, around = region_->around(cell)](CellSet layout) {
    return (layout >> cell & 1) != 0 ? mined : std::popcount(layout & around);
  };
  std::array<int, mined + 1> ends{};
  for (int i = first; i < first + size; ++i) ++ends[number(layouts[i])];
  int begin = top_;
  for (int& end : ends) top_ += std::exchange(end, top_);
  for (int i = first; i < first + size; ++i) layouts[ends[number(layouts[i])]++] = layouts[i];

  int bound = 0;
  for (int shown = 0; shown < mined; begin = ends[shown++]) {
    const int count = ends[shown] - begin;
    bound += count <= 1 ? count : open_safe_cells(begin, count, unread & ~(CellSet{1} << cell));
  }
  return bound;
}

int Endgame::open_safe_cells(int first, int size, CellSet unread) {
  Knot knot{first, size, 0, ~CellSet{0}};
  const std::span<const CellSet> layouts = layouts_of(knot);
  for (const CellSet layout : layouts) {
    knot.some |= layout;
    knot.all &= layout;
  }
  for (CellSet safe = unread & ~knot.some; safe != 0; safe &= safe - 1) {
    const int cell = std::countr_zero(safe);
    const CellSet around = region_->around(cell) & knot.some & ~knot.all;
    const auto differs = [around, shown = std::popcount(layouts[0] & around)](CellSet layout) {
      return std::popcount(layout & around) != shown;
    };
    if (around != 0 && std::ranges::any_of(layouts, differs)) {
      return size == 2 ? 2 : sort_by_number(first, size, cell, safe | knot.some);
    }
  }
  if (size == 2) return 1;

  steps_left_ -= 16 + size;
  for (const CellSet layout : layouts) knot.key += scramble(layout);
  if (const Entry& known = entry(knot.key); known.key == knot.key && known.search == search_) {
    if (known.exact) return known.bound;
    knot.bound = known.bound;
  } else {
    knot.bound = size - MineCounts(layouts).fewest_among(worth_trying(knot)).mines;
  }
  if (knot.bound > 1) knots_.push_back(knot);
  return knot.bound;
}

}  // namespace sapper::strategy
