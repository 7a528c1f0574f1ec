#pragma once

#include <array>
#include <span>
#include <vector>

#include "sapper/strategy/outlook.hpp"

namespace sapper::strategy {

/// Estimates the 50/50s that a position may be hiding: pairs and 2 x 2 blocks, with mines on all the cells
/// from which their two layouts could be told apart.
class Traps {
 public:
  /// The cells of a trap, as offsets from its first, in one of its two layouts.
  struct Shape {
    /// The last `safe` of the cells are safe, and the rest are mines.
    int safe;
    std::array<int, 8> offsets;
  };
  struct Trap {
    counting::Spot spot;
    int shape;
    float chance;
  };

  /// A cell's part in the likely traps, by their chances.
  struct Roles {
    /// Those that cannot form if it is safe.
    float flank = 0;
    /// Those whose cells it is among.
    float inside = 0;
  };

  void find(const Outlook& outlook);

  const std::vector<Trap>& likely() const { return likely_; }
  /// The expected number of all the others.
  float unlikely() const { return unlikely_; }
  const Shape& shape(const Trap& trap) const { return shapes_[trap.shape]; }
  Roles roles(counting::Spot spot) const { return roles_[spot]; }

 private:
  void add_trap(Trap trap);
  float chance_of(const Outlook& outlook, counting::Spot first, const Shape& shape);

  /// What the cells that `chance_of` has fixed so far took from a clue.
  struct Taken {
    std::int8_t mines;
    std::int8_t safe;
  };

  std::array<Shape, 3> shapes_{};
  std::vector<Trap> likely_;
  float unlikely_ = 0;
  // These have an entry a spot.
  std::vector<Roles> roles_;
  std::vector<Taken> taken_;
};

}  // namespace sapper::strategy
