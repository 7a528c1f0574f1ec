#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sapper/generator/minefield.hpp"

namespace sapper::generator {

/// Looks for a rival: another layout that meets every open number, whatever its count of mines. A cell is
/// proven exactly when no rival differs there. The search starts from the true layout and flips only what it
/// must, so it stays near the cell however large the board is.
class RivalSearch {
 public:
  enum class Outcome { found, none, gave_up };

  explicit RivalSearch(const Minefield& field) : field_(field), trials_(field.spot_count()) {}

  /// For a rival that differs at this unknown cell.
  Outcome search(Spot spot);
  /// Where the rival that was just found differs.
  std::span<const Spot> differences() const { return differences_; }
  /// The flips that the last search tried.
  int steps() const { return steps_; }

 private:
  /// What the search has done around a number.
  struct Trial {
    /// The neighbours that are flipped, or that may not be.
    Directions fixed = 0;
    /// The mines that it has too many.
    std::int8_t excess = 0;
  };

  bool flip_and_balance(Spot spot);
  bool balance();
  void toggle_fixed(Spot spot);

  const Minefield& field_;
  std::vector<Trial> trials_;
  /// The numbers beside the flipped cells.
  std::vector<Spot> upset_;
  std::vector<Spot> differences_;
  int steps_ = 0;
};

}  // namespace sapper::generator
