#pragma once

#include <cstdint>
#include <optional>

#include "sapper/training/puzzle.hpp"
#include "sapper/training/symmetry.hpp"

// Puzzles in which nothing is safe, and the question is which guess wins most often.

namespace sapper::training {

/// With no `played`, every covered cell is a choice, and the position must be small enough to be solved
/// exactly. Otherwise it may be of any size, and the choices are that cell, the best, and others that are
/// clearly worse. Refuses with "not-a-puzzle" if a cell is safe or a flag is not proven.
Result<Puzzle> pose_best_guess(const Position& position, std::optional<Cell> played);

/// An estimate differs a little from one orientation to the next, so such a puzzle is posed before it is
/// turned.
Puzzle turned_best_guess(Puzzle puzzle, Symmetry symmetry);

/// Solved exactly, with one cell that is clearly best and that the risks alone do not give away.
Puzzle find_best_guess(std::uint64_t seed);

}  // namespace sapper::training
