#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sapper/board/position.hpp"

namespace sapper {

/// "A mine in 3 of the 8 layouts", all of which are equally likely.
struct LayoutCount {
  std::int64_t mined = 0;
  std::int64_t layouts = 0;
  /// Otherwise they are the layouts of the cell's part of the frontier.
  bool whole_board = false;
};

/// One way in which the mines of a part can lie.
struct PartLayout {
  std::vector<Cell> mines;
  /// It is greater where the mines that are left over have more ways to lie.
  double chance = 0;
};

/// The covered cells beside no number, and the mines that they share on average.
struct InteriorShare {
  int cells = 0;
  double mines = 0;
};

/// Why a cell has the risk that it has. A position with unknowns, or a window, gets the risk alone.
struct OddsAccount {
  static constexpr int max_layouts = 24;

  /// Empty if the cell is open, or if `analyze` has no figure for it.
  std::optional<double> risk;
  std::optional<LayoutCount> count;
  /// The cell's part of the frontier and its layouts, likeliest first, unless there are too many.
  std::vector<Cell> cells;
  std::vector<PartLayout> layouts;
  std::optional<InteriorShare> interior;
};

OddsAccount explain_odds(const Position& position, Cell cell);

}  // namespace sapper
