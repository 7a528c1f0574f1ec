#pragma once

#include "sapper/generator/minefield.hpp"

namespace sapper::generator {

/// How far repairs have taken a layout from the random deal that it was. Left alone they would sweep the
/// mines into the last corner, line the edges, build walls and leave wide openings; so each such total pulls
/// back.
class Drift {
 public:
  explicit Drift(const Minefield& field) : field_(field) {}

  void reset() { strayed_ = {}; }
  /// Below zero if flipping this cell would undo more drift than it adds.
  int cost_of(Spot spot) const;
  /// Call before the flip.
  void note_flip(Spot spot);

 private:
  struct Totals {
    int mines = 0;
    int edge_mines = 0;
    /// Of mines.
    int touching_pairs = 0;
    int zeros = 0;
  };

  int zeros_at_stake(Spot spot) const;
  Totals change_by(Spot spot) const;

  const Minefield& field_;
  Totals strayed_;
};

}  // namespace sapper::generator
