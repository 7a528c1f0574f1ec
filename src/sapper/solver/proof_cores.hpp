#pragma once

#include <vector>

#include "sapper/solver/proof_oracle.hpp"

// A core is a set of numbers that proves a safe cell, given the sketch's marks, with none to spare.

namespace sapper::proofs {

/// A few small cores that do without the count of mines, found by widening circles around `seeds`.
std::vector<Cells> chain_cores(const Sketch& sketch, Oracle& oracle, Cells seeds);

/// A few cores that use the count of mines.
std::vector<Cells> count_cores(const Sketch& sketch, Oracle& oracle);

}  // namespace sapper::proofs
