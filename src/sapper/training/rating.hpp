#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sapper/training/puzzle.hpp"

// Elo ratings: a player is expected to solve half of the puzzles at their own rating, and ten in eleven of
// those 400 below it.

namespace sapper::training {

inline constexpr int first_rating = 700;

/// A first answer to a puzzle.
struct Attempt {
  int puzzle_rating = 0;
  bool solved = false;
};

/// From its difficulty and the size of its proof.
int rating_of(const Puzzle& puzzle);

/// The player's rating before the first attempt, and after each.
std::vector<int> rating_history(std::span<const Attempt> attempts);

/// A difficulty near the rating, more often below it than above.
int difficulty_for(int rating, std::uint64_t seed);

}  // namespace sapper::training
