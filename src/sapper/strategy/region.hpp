#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sapper/solver/counter.hpp"

namespace sapper::strategy {

/// Some of a region's cells, a bit each.
using CellSet = std::uint64_t;

/// Unknown cells that can be played without regard to any others, with a list of all their layouts.
class Region {
 public:
  static constexpr int max_cells = 64;

  /// Takes every unknown cell. Like `take_sealed_part`, it needs an exact count, and returns false if the
  /// region would be too large.
  bool take_all(const counting::Knowledge& knowledge, const counting::Counter& counter, int most_layouts);
  /// Takes a part of the frontier, if its count of mines is fixed and it touches no other unknown cell.
  bool take_sealed_part(const counting::Knowledge& knowledge, const counting::Counter& counter, int part,
                        int most_layouts);
  /// Takes any part, with its layouts of every count of mines, only to list them.
  bool take_part(const counting::Knowledge& knowledge, const counting::Counter& counter, int part,
                 int most_layouts);
  /// Sorts the layouts by what the position's safe cells would show, since that is learnt for nothing.
  void read_safe_cells(const counting::Knowledge& knowledge);

  const std::vector<counting::Spot>& cells() const { return cells_; }
  /// The mines of each layout.
  const std::vector<CellSet>& layouts() const { return layouts_; }
  CellSet around(int cell) const { return around_[cell]; }
  /// The place of one of its cells among `cells`.
  int place_of(counting::Spot spot) const { return places_[spot] - 1; }
  /// Whether two cells touch the same clues, and the same safe cells of those that were read.
  bool same_clues(int a, int b) const;
  /// Whether the safe cells that were read show the same in two layouts.
  bool look_alike(CellSet a, CellSet b) const { return compare_sights(a, b) == 0; }

 private:
  class Lister;

  void start(const counting::Knowledge& knowledge);
  void add_cell(counting::Spot spot);
  void add_part(const counting::Knowledge& knowledge, const counting::Frontier& frontier, int part);
  bool link_cells(const counting::Knowledge& knowledge, const counting::Frontier& frontier);
  int compare_sights(CellSet a, CellSet b) const;

  std::vector<counting::Spot> cells_;
  std::vector<CellSet> layouts_;
  /// For each safe cell that was read, the cells beside it.
  std::vector<CellSet> sights_;
  std::array<CellSet, max_cells> around_{};
  std::array<int, max_cells> groups_{};
  /// For each spot, one more than its place in `cells_`, or zero.
  std::vector<std::uint8_t> places_;
};

}  // namespace sapper::strategy
