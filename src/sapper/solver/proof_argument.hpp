#pragma once

#include <vector>

#include "sapper/solver/proof_oracle.hpp"

namespace sapper::proofs {

/// Turns clues that are enough to reach a safe cell at `grade`, and at none lower, into steps. Those that it
/// can do without are dropped, the last first.
std::vector<ProofStep> argue(Sketch& sketch, Oracle& oracle, Cells clues, Grade grade);

}  // namespace sapper::proofs
