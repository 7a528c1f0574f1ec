#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "sapper/board/bit_grid.hpp"
#include "sapper/solver/knowledge.hpp"
#include "sapper/solver/scratch.hpp"

namespace sapper::generator {

using counting::Directions;
using counting::for_each_bit;
using counting::Spot;

/// A layout, and how far logic has cleared it. Unlike the solver's `Knowledge` it holds the mines, so that
/// they can be moved in mid-game, and so that a deduction is a test of bits: a number is full, for one,
/// exactly when none of its unknown neighbours is a mine.
class Minefield {
 public:
  explicit Minefield(Size size);

  /// `cover` must follow.
  void lay(const BitGrid& mines);
  BitGrid mines() const;
  /// Forgets all that was found.
  void cover();

  Size size() const { return size_; }
  int spot_count() const { return static_cast<int>(is_mine_.size()); }
  Spot spot(Cell cell) const { return (cell.row + 1) * stride_ + cell.col + 1; }
  Cell cell(Spot spot) const { return {spot % stride_ - 1, spot / stride_ - 1}; }
  Spot neighbour(Spot spot, int direction) const { return spot + offsets_[direction]; }
  template <class Visit>
  void for_each_around(Spot spot, Directions set, Visit&& visit) const {
    for_each_bit(set, [&](int direction) { visit(neighbour(spot, direction)); });
  }

  bool is_mine(Spot spot) const { return is_mine_[spot] != 0; }
  bool is_unknown(Spot spot) const { return (squares_[spot].state & unknown) != 0; }
  bool is_open(Spot spot) const { return (squares_[spot].state & open) != 0; }
  int number(Spot spot) const { return std::popcount(mines_around_[spot]); }
  Directions mines_around(Spot spot) const { return mines_around_[spot]; }
  Directions unknown_around(Spot spot) const { return static_cast<Directions>(squares_[spot].around); }
  Directions clues_around(Spot spot) const { return static_cast<Directions>(squares_[spot].around >> 8); }

  int mine_count() const { return mine_count_; }
  int unknown_mines() const { return unknown_mines_; }
  int unknown_count() const { return unknown_count_; }
  /// Changes with every find and every move of a mine.
  std::uint32_t version() const { return version_; }
  /// Whether no safe cell among these shows more than `cap`.
  bool keeps_cap(Rect cells, int cap) const;

  /// Records that an unknown cell is proven to be what it is. A safe one shows its number.
  void reveal(Spot spot);
  /// Adds or removes a mine. A found mine that is removed is opened.
  void flip(Spot spot);

  /// Reveals all that single numbers force.
  void follow_singles();
  /// Reveals what one pair of numbers forces, if any does.
  bool follow_a_pair();
  /// A number that has changed since it was last returned, and that no pair could use.
  std::optional<Spot> next_suspect();
  /// Makes every number that touches an unknown cell a suspect.
  void suspect_all();
  /// Every number that touches an unknown cell, and some that did. The caller may drop those and reorder.
  std::vector<Spot>& frontier() { return frontier_; }

 private:
  enum State : std::uint8_t { unknown = 1, open = 2, in_frontier = 4, awaits_pairs = 8, suspect = 16 };
  struct Square {
    /// The unknown neighbours in the low byte and the open ones in the high, so that one write changes both.
    std::uint16_t around = 0;
    std::uint16_t state = 0;
  };
  /// Whether a number belongs on a stack cannot be predicted, so these take it without a branch.
  struct Stack {
    /// For all that a change of one cell can push.
    void make_room() { counting::with_room(spots, size + 9); }
    void push_if(unsigned wanted, Spot spot) {
      spots[size] = spot;
      size += wanted;
    }

    std::vector<Spot> spots;
    std::ptrdiff_t size = 0;
  };

  void toggle_mine(Spot spot);
  void uncover(Spot spot);
  /// Toggles these bits of `Square::around` in each neighbour, shifted to the direction of `spot`.
  void tell_neighbours(Spot spot, unsigned bits);
  /// Needs room on the stacks, and `extend_frontier` must follow.
  void review(Spot clue, Directions cells);
  void review_clues_around(Spot spot);
  /// By the numbers that await pairs, from this place on.
  void extend_frontier(std::ptrdiff_t first);
  void enlist(Spot clue, State list, std::vector<Spot>& members);
  bool compare_with_partners(Spot clue);

  Size size_;
  int stride_;
  std::array<int, 8> offsets_;
  std::vector<std::uint8_t> is_mine_;
  std::vector<Directions> mines_around_;
  std::vector<Square> squares_;
  std::vector<Square> covered_squares_;
  Stack forcing_;
  Stack awaiting_pairs_;
  std::vector<Spot> suspects_;
  std::vector<Spot> frontier_;
  int mine_count_ = 0;
  int unknown_mines_ = 0;
  int unknown_count_ = 0;
  std::uint32_t version_ = 0;
};

}  // namespace sapper::generator
