#pragma once

#include <vector>

#include "sapper/board/position.hpp"
#include "sapper/solver/proof.hpp"

namespace sapper::training {

/// Why this cell in particular is safe, or a mine, with the flags as given; a hint chooses its own cell.
/// Empty if it is neither, or is a mine for a reason too tangled to walk through.
std::vector<ProofStep> prove_cell(const Position& position, Cell target);

/// Mines near an undecided cell, itself among them, that agree with every number: why opening it is a guess.
std::vector<Cell> counterexample(const Position& position, Cell target);

}  // namespace sapper::training
