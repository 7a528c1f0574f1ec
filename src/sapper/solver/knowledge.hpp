#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "sapper/board/position.hpp"

namespace sapper::counting {

/// A cell's index in a grid that has a margin of one cell, so that neighbours need no edge cases.
using Spot = int;

/// A set of a cell's neighbours, a bit each in reading order. Direction 7 - d is opposite to d.
using Directions = std::uint8_t;

template <class Bits, class Visit>
constexpr void for_each_bit(Bits bits, Visit&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// Draws neighbours in an 8 x 8 bitmap with their centre at bit 9. Shifted, the neighbourhoods of nearby
/// cells can be compared in one operation.
constexpr std::uint64_t bitmap_of(Directions set) {
  return (set & 7U) | (set & 8U) << 5 | (set & 16U) << 6 | (set & 224U) << 11;
}
inline constexpr std::array<int, 8> bitmap_shift{0, 1, 2, 8, 10, 16, 17, 18};

enum class Fact : std::uint8_t {
  blank,  ///< The margin, or open without a usable number.
  unknown,
  clue,
  mine,
  safe,  ///< Proven, and still covered.
};

/// A position with what has been deduced from it, kept up to date as cells are opened.
class Knowledge {
 public:
  Knowledge() = default;
  explicit Knowledge(const Position& position) { load(position); }
  void load(const Position& position);

  Size size() const { return size_; }
  int stride() const { return size_.width + 2; }
  int spot_count() const { return static_cast<int>(facts_.size()); }
  Spot spot(Cell cell) const { return (cell.row + 1) * stride() + cell.col + 1; }
  Cell cell(Spot spot) const { return {spot % stride() - 1, spot / stride() - 1}; }
  Spot neighbour(Spot spot, int direction) const { return spot + offsets_[direction]; }

  Fact operator[](Spot spot) const { return facts_[spot]; }
  const Fact* facts() const { return facts_.data(); }
  Directions unknown_around(Spot spot) const { return unknown_around_[spot]; }
  Directions clues_around(Spot spot) const { return clues_around_[spot]; }
  /// The mines that a clue still lacks. For any other cell, minus the mines found beside it.
  int need(Spot spot) const { return needs_[spot]; }
  /// Includes the cells beyond a window.
  int unknown_count() const { return unknown_count_; }
  int mines_left() const { return mines_left_; }
  /// A clue that was found impossible to meet.
  std::optional<Spot> broken_clue() const { return broken_clue_; }

  /// Visits the clues that touch an unknown cell, in reading order.
  template <class Visit>
  void for_each_live_clue(Visit&& visit) const {
    for (int at = 0; at < std::ssize(live_clues_); ++at) {
      for_each_bit(live_clues_[at], [&](int bit) { visit(at * 64 + bit); });
    }
  }
  /// Visits the unknown cells in reading order.
  template <class Visit>
  void for_each_unknown(Visit&& visit) const {
    for (Spot spot = stride(), end = spot_count() - stride(); spot < end; ++spot) {
      if (facts_[spot] == Fact::unknown) visit(spot);
    }
  }
  template <class Visit>
  void for_each_unknown_around(Spot spot, Visit&& visit) const {
    for_each_bit(unknown_around(spot), [&](int direction) { visit(neighbour(spot, direction)); });
  }

  /// Visits the clues after bit `after` that share an unknown cell with `spot`. Sets of cells are 8 x 8
  /// bitmaps in which `spot` is at `centre_bit`. `visit(clue, its cells)` returns true to stop.
  template <class Visit>
  bool find_overlapping_clue(Spot spot, int after, Visit&& visit) const {
    std::uint64_t clues = 0;
    for_each_bit(unknown_around(spot), [&](int direction) {
      clues |= bitmap_of(clues_around(neighbour(spot, direction))) << (9 + bitmap_shift[direction]);
    });
    for (clues = clues >> (after + 1) << (after + 1); clues != 0; clues &= clues - 1) {
      const int bit = std::countr_zero(clues);
      const Spot clue = spot_at_bit(spot, bit);
      if (visit(clue, bitmap_of(unknown_around(clue)) << (bit - 9))) return true;
    }
    return false;
  }
  static constexpr int centre_bit = 27;
  std::uint64_t unknown_bitmap(Spot centre) const { return bitmap_of(unknown_around(centre)) << 18; }
  Spot spot_at_bit(Spot centre, int bit) const {
    return centre + ((bit >> 3) - 3) * stride() + (bit & 7) - 3;
  }

  /// Records that an unknown cell is a `mine` or `safe`.
  void settle(Spot spot, Fact fact);
  /// Records the number of a cell that was settled as safe.
  void open(Spot spot, int number);
  /// The cells settled as safe since the caller last emptied this list.
  std::vector<Spot>& found_safe() { return found_safe_; }
  const std::vector<Spot>& found_safe() const { return found_safe_; }

  /// Settles all that single clues force. False if a clue cannot be met.
  bool propagate();
  /// Makes one pass over the pairs of overlapping clues, and tells whether it settled anything.
  bool compare_pairs();

 private:
  void link_neighbours();
  void review(Spot clue);
  bool compare_with_overlapping(Spot clue);

  Size size_;
  std::array<int, 8> offsets_{};
  std::vector<Fact> facts_;
  std::vector<Directions> unknown_around_;
  std::vector<Directions> clues_around_;
  std::vector<std::int8_t> needs_;
  std::vector<std::uint64_t> live_clues_;
  std::vector<Spot> forcing_clues_;
  std::vector<Spot> found_safe_;
  int unknown_count_ = 0;
  int mines_left_ = 0;
  std::optional<Spot> broken_clue_;
};

}  // namespace sapper::counting
