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

  const std::vector<counting::Spot>& cells() const { return cells_; }
  /// The mines of each layout.
  const std::vector<CellSet>& layouts() const { return layouts_; }
  CellSet around(int cell) const { return around_[cell]; }
  /// The clues beside a cell are those of its group.
  bool same_clues(int a, int b) const { return groups_[a] == groups_[b]; }

 private:
  class Lister;

  void start(const counting::Knowledge& knowledge);
  void add_cell(counting::Spot spot);
  void add_part(const counting::Knowledge& knowledge, const counting::Frontier& frontier, int part);
  bool link_cells(const counting::Knowledge& knowledge, const counting::Frontier& frontier);

  std::vector<counting::Spot> cells_;
  std::vector<CellSet> layouts_;
  std::array<CellSet, max_cells> around_{};
  std::array<int, max_cells> groups_{};
  /// For each spot, one more than its place in `cells_`, or zero.
  std::vector<std::uint8_t> places_;
};

}  // namespace sapper::strategy
