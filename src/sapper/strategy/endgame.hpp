#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "sapper/strategy/region.hpp"

namespace sapper::strategy {

/// Finds the guess that wins the most layouts of a region. Keep one and use it again: it then allocates
/// nothing.
class Endgame {
 public:
  struct Limits {
    std::int64_t steps = 0;
    /// How many of the safest live cells are tried first, and at each later guess. The defaults are exact.
    int root_width = Region::max_cells;
    int width = Region::max_cells;
  };
  struct Solution {
    counting::Spot guess;
    /// The layouts that it wins.
    int wins;
  };

  /// No cell of the region may be safe in all its layouts, or a mine in all. Empty if the steps run out.
  std::optional<Solution> solve(const Region& region, Limits limits);

  /// Begins a search for `wins`, whose calls share the steps and what they find. The region must outlive
  /// them. `go_on` is told now and then what share of the steps is spent, and can end the search.
  void start(const Region& region, Limits limits, std::function<bool(double)> go_on = {});
  /// The layouts that can be won, by opening the cell at `place` first if one is given. The region may have
  /// read safe cells. A result that does not beat `to_beat` is only a bound from above. Empty if the steps
  /// run out.
  std::optional<int> wins(std::optional<int> place, int to_beat = -1);

 private:
  /// Layouts that nothing tells apart without a guess.
  struct Knot {
    int first;
    int size;
    /// The cells that are mines in some of them, and in all.
    CellSet some;
    CellSet all;
    std::uint64_t key;
    /// No more than this many can be won.
    int bound;
  };
  struct Entry {
    std::uint64_t key;
    int bound;
    std::uint16_t search;
    bool exact;
  };
  /// Two cells that only `flanks` could tell apart.
  struct Twins {
    CellSet pair;
    CellSet flanks;
  };
  struct Best {
    int wins;
    int cell;
  };

  void find_twins();
  Best best_guess(const Knot& knot, int to_beat, int width);
  CellSet worth_trying(const Knot& knot) const;
  int wins_after(const Knot& knot, int cell, int to_beat);
  int search_knots(std::size_t first_knot, int bound, int to_beat);
  void ask_to_go_on();
  int sort_by_number(int first, int size, int cell, CellSet unread);
  int open_safe_cells(int first, int size, CellSet unread);
  std::span<const CellSet> layouts_of(const Knot& knot) const {
    return std::span(layouts_).subspan(knot.first, knot.size);
  }
  Entry& entry(std::uint64_t key) { return memo_[key >> 32 & memo_mask_]; }

  const Region* region_ = nullptr;
  Limits limits_;
  std::int64_t steps_left_ = 0;
  std::function<bool(double)> go_on_;
  /// It is asked when fewer steps than this are left.
  std::int64_t next_asking_ = 0;
  std::vector<Twins> twins_;
  /// Stacks, which grow and shrink with the depth of the search.
  std::vector<CellSet> layouts_;
  int top_ = 0;
  std::vector<Knot> knots_;
  /// Entries of earlier searches are ignored, so that a result depends on nothing but the region.
  std::vector<Entry> memo_;
  std::uint64_t memo_mask_ = 0;
  std::uint16_t search_ = 0;
};

}  // namespace sapper::strategy
