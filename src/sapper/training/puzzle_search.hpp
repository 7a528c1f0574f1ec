#pragma once

#include <cstdint>
#include <optional>

#include "sapper/training/puzzle.hpp"

namespace sapper::training {

/// What is left open here is chosen by the seed.
struct PuzzleWish {
  std::uint64_t seed = 0;
  std::optional<int> difficulty;
  std::optional<Topic> topic;
};

/// Plays games until one reaches such a position. Its flags are all provably right. The same wish gives the
/// same puzzle within a version. Refuses with "puzzle-difficulty" {least, most}.
Result<Puzzle> find_puzzle(const PuzzleWish& wish);

}  // namespace sapper::training
