#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sapper/solver/odds.hpp"
#include "sapper/solver/proof.hpp"

namespace sapper {

enum class HintStatus {
  safe,        ///< A cell is proven safe.
  guess,       ///< No cell is provably safe.
  unknown,     ///< The budget ran out first.
  finished,    ///< Every covered cell is a mine.
  impossible,  ///< No layout agrees with the position.
};

constexpr auto names_of(HintStatus /*tag*/) {
  return std::array{"safe", "guess", "unknown", "finished", "impossible"};
}

struct Hint {
  HintStatus status = HintStatus::unknown;
  /// The hardest of the steps.
  Grade grade = Grade::basic;
  /// Empty unless a cell is safe. The last proves it; those before prove the mines that it rests on.
  std::vector<ProofStep> steps;
  /// Flags that are provably right, and that the steps take as given.
  std::vector<Cell> flags_used;
  /// Every flag on a provably safe cell, but for those in parts that an easy proof left uncounted.
  std::vector<Cell> wrong_flags;
  /// If impossible: numbers that cannot all be met.
  std::vector<Cell> conflict;
};

struct HintOptions {
  /// Of equally easy arguments, the one closest to this cell is given.
  std::optional<Cell> near;
  Budget budget;
};

/// The easiest argument that reaches a safe cell: of the lowest grade, and then short. It uses the numbers
/// and the count of mines, and not a cap on the numbers.
///
/// With unknowns it holds on every board that they allow. Its lines may then speak of doubtful cells and of
/// cells just beyond a cut, such as (-1,2), but a step's own lists never do.
Hint find_hint(const Position& position, const HintOptions& options = {});

/// Adds `by` to every cell that the hint names.
void shift_cells(Hint& hint, Cell by);

}  // namespace sapper
