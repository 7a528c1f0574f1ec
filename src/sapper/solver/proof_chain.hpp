#pragma once

#include "sapper/solver/proof_board.hpp"

namespace sapper::proofs {

/// The chain or count step in which `clues` prove one of `safe`, as they are known to. It is the shortest
/// walk found, or a bare `every_case` if there is none that a reader could follow.
ProofStep walk_through(Sketch& sketch, const Cells& clues, const Cells& safe, Grade grade);

}  // namespace sapper::proofs
