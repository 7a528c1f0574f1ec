#pragma once

#include <map>
#include <optional>
#include <vector>

#include "sapper/solver/proof_board.hpp"

// Basic and pair reasoning. The first safe cell ends a hint, so all that comes before it finds mines.

namespace sapper::proofs {

/// A deduction from one number or two. With neither it is "every mine is found".
struct Inference {
  std::optional<Cell> heavy;
  std::optional<Cell> light;

  Cells clues() const;
};

/// What the inference says now, as a step; nothing if it finds nothing new. Marks what it finds.
std::optional<ProofStep> take_step(Sketch& sketch, Inference inference);

struct Closure {
  /// Those that found mines, in order.
  std::vector<Inference> lemmas;
  /// Those that found safe cells, basic ones before the pairs that they would make needless.
  std::vector<Inference> endings;
  /// For each mine found, its place in `lemmas`.
  std::map<Cell, std::size_t> finder;
};

enum class Until { first_ending, exhausted };

/// Marks the mines that `clues` give, one at a time and, unless `grade` is basic, in pairs.
Closure find_mines(Sketch& sketch, const Cells& clues, Grade grade, Until until);

/// The marked mines that an inference cannot do without.
Cells premises(const Sketch& sketch, Inference inference);

/// A short list of the closure's lemmas that together prove `mines`, which it has marked. Mines that were
/// marked before it need none.
std::vector<Inference> support(const Sketch& sketch, const Closure& closure, const Cells& mines);

}  // namespace sapper::proofs
