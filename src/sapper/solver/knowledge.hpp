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

// A bitmap is a patch of 8 x 8 cells in 64 bits, row by row. Shifting it left by 1 moves its picture a cell
// to the right, and by 8 a cell down, so the neighbourhoods of nearby cells can be laid over each other and
// compared in one operation.
//
//   directions       bits in `bitmap_of`
//     0 1 2             0  1  2
//     3 . 4             8 (9) 10
//     5 6 7            16 17 18

inline constexpr int bitmap_side = 8;
/// Where `bitmap_of` has the cell whose neighbours it draws.
inline constexpr int bitmap_home = bitmap_side + 1;
/// Where it has each direction.
inline constexpr std::array<int, 8> bitmap_shift{0, 1, 2, 8, 10, 16, 17, 18};

inline constexpr auto bitmaps = [] {
  std::array<std::uint32_t, 256> table{};
  for (unsigned set = 0; set < table.size(); ++set) {
    for_each_bit(set, [&](int direction) { table[set] |= 1U << bitmap_shift[direction]; });
  }
  return table;
}();

constexpr std::uint64_t bitmap_of(Directions set) { return bitmaps[set]; }

/// The neighbours `set` of the cell at `bit`.
constexpr std::uint64_t bitmap_around(int bit, Directions set) {
  return bitmap_of(set) << (bit - bitmap_home);
}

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
  /// As `load` and then `propagate`, but faster, and `found_safe` comes in another order.
  bool load_and_propagate(const Position& position);

  Size size() const { return size_; }
  int stride() const { return size_.width + 2; }
  int spot_count() const { return spot_count_; }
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
  /// Visits cells in reading order. A visit may settle its own cell, and no other.
  template <class Visit>
  void for_each_with(Fact fact, Visit&& visit) const {
    for (Spot first = 0; first < spot_count_; first += 64) {
      for_each_bit(spots_with(fact, first), [&](int bit) { visit(first + bit); });
    }
  }
  template <class Visit>
  void for_each_unknown(Visit&& visit) const {
    for_each_with(Fact::unknown, visit);
  }
  template <class Visit>
  void for_each_unknown_around(Spot spot, Visit&& visit) const {
    for_each_bit(unknown_around(spot), [&](int direction) { visit(neighbour(spot, direction)); });
  }

  /// A clue that overlaps a cell is up to two cells from it, and its own neighbours up to three. So the
  /// bitmaps below have that cell three columns and three rows in.
  static constexpr int bitmap_reach = 3;
  static constexpr int centre_bit = bitmap_reach * bitmap_side + bitmap_reach;

  std::uint64_t unknown_bitmap(Spot centre) const {
    return bitmap_around(centre_bit, unknown_around(centre));
  }
  Spot spot_at_bit(Spot centre, int bit) const {
    const int row = static_cast<int>(static_cast<unsigned>(bit) / bitmap_side);
    const int col = bit - row * bitmap_side;
    return centre + (row - bitmap_reach) * stride() + col - bitmap_reach;
  }

  /// Visits the clues that share an unknown cell with `spot`, from the bit after `after` on: 0 gives all, and
  /// `centre_bit` those later in reading order. `visit(clue, its unknown cells)` returns true to stop.
  template <class Visit>
  bool find_overlapping_clue(Spot spot, int after, Visit&& visit) const {
    std::uint64_t clues = 0;
    for_each_bit(unknown_around(spot), [&](int direction) {
      const int shared_bit = centre_bit - bitmap_home + bitmap_shift[direction];
      clues |= bitmap_around(shared_bit, clues_around(neighbour(spot, direction)));
    });
    const std::uint64_t later_bits = ~std::uint64_t{1} << after;
    for (clues &= later_bits; clues != 0; clues &= clues - 1) {
      const int bit = std::countr_zero(clues);
      const Spot clue = spot_at_bit(spot, bit);
      if (visit(clue, bitmap_around(bit, unknown_around(clue)))) return true;
    }
    return false;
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
  /// The same for one clue and those after it in reading order.
  bool compare_with_overlapping(Spot clue);

 private:
  // The stages of loading, in order.
  void read_tiles(const Position& position);
  /// Settles all that single clues force as they stand, and returns how many cells that is.
  int settle_in_bulk();
  void link_neighbours();
  void list_live_clues();

  /// A bit for each of 64 spots.
  std::uint64_t spots_with(Fact fact, Spot first) const;
  void review_live_clues();
  /// Notes a clue that has come to force its cells, or to be impossible.
  void review(Spot clue);

  Size size_;
  int spot_count_ = 0;
  /// From a spot to its neighbour in each direction.
  std::array<int, 8> offsets_{};
  // These four have an entry a spot, and blank ones after them for loops that take many at once.
  std::vector<Fact> facts_;
  std::vector<Directions> unknown_around_;
  std::vector<Directions> clues_around_;
  std::vector<std::int8_t> needs_;
  /// A bit a spot: the clues that are neither finished nor queued in `forcing_clues_`.
  std::vector<std::uint64_t> live_clues_;
  /// Clues whose unknown cells are all safe or all mines, waiting for `propagate`.
  std::vector<Spot> forcing_clues_;
  std::vector<Spot> found_safe_;
  int unknown_count_ = 0;
  int mines_left_ = 0;
  std::optional<Spot> broken_clue_;
};

}  // namespace sapper::counting
