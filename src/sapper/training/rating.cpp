#include "sapper/training/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "sapper/board/random.hpp"

namespace sapper::training {
namespace {

constexpr std::array<int, max_difficulty> rating_by_difficulty{500, 900, 1300, 1600, 1900};

}  // namespace

int rating_of(const Puzzle& puzzle) {
  constexpr int a_sentence = 20;
  return rating_by_difficulty[puzzle.difficulty - 1] + a_sentence * size_of(puzzle.proof);
}

std::vector<int> rating_history(std::span<const Attempt> attempts) {
  constexpr int lowest = 100;
  std::vector<int> history{first_rating};
  for (const Attempt& attempt : attempts) {
    // The first answers weigh most, so that a strong player soon leaves the easy puzzles behind.
    const double weight = std::max(32.0, 3200.0 / static_cast<double>(15 + history.size()));
    const double expected = 1 / (1 + std::pow(10.0, (1.0 * attempt.puzzle_rating - history.back()) / 400));
    const int change = attempt.solved ? std::max(1, static_cast<int>(std::lround(weight * (1 - expected))))
                                      : -std::max(1, static_cast<int>(std::lround(weight * expected)));
    history.push_back(std::max(lowest, history.back() + change));
  }
  return history;
}

int difficulty_for(int rating, std::uint64_t seed) {
  constexpr int reach_down = 350;
  constexpr int reach_up = 150;
  const std::int64_t aim = std::int64_t{rating} - reach_down + Random(seed).below(reach_down + reach_up);
  const auto nearest =
      std::ranges::min_element(rating_by_difficulty, {}, [&](int each) { return std::abs(each - aim); });
  return 1 + static_cast<int>(nearest - rating_by_difficulty.begin());
}

}  // namespace sapper::training
