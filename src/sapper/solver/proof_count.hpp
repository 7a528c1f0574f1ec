#pragma once

#include <cstdint>
#include <vector>

#include "sapper/solver/proof_board.hpp"

// Reasoning with the count of mines left. Numbers that share no undecided cell fall into groups, and the
// fewest and most mines that each group can hold add up. `effort` is spent on finding those, and once it is
// gone nothing is concluded.

namespace sapper::proofs {

/// If the groups use up every mine: lines that end in `count_full`.
std::vector<ProofLine> count_out(Sketch& sketch, const Cells& clues, std::int64_t& effort);

/// If the groups need more mines than are left, or those cannot all fit: lines that end in saying so.
std::vector<ProofLine> count_against(Sketch& sketch, const Cells& clues, std::int64_t& effort);

}  // namespace sapper::proofs
