#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sapper/generator/minefield.hpp"

namespace sapper::generator {

/// The unknown cells that are the same in every layout that agrees with the open numbers, row by row.
struct Proven {
  std::vector<Spot> safe;
  std::vector<Spot> mined;
};

struct CensusTerms {
  /// Whether layouts must also have the board's count of mines.
  bool with_count = true;
  /// If not, a found mine is one more covered cell.
  bool trusts_found_mines = true;
  /// The census gives up beyond this many.
  int max_states = 0;
};

struct Census {
  /// Empty if it gave up.
  std::optional<Proven> proven;
  int states = 0;
};

/// Finds all that is provable. The solver could too, but where it gives up changes as it is tuned, and a
/// seed's board must not. So this asks only which layouts exist, by a method and within limits that are fixed
/// for good.
Census take_census(const Minefield& field, CensusTerms terms);

}  // namespace sapper::generator
