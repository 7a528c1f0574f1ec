#pragma once

#include <array>
#include <vector>

#include "sapper/solver/proof.hpp"

namespace sapper::training {

/// What a lesson teaches. Those up to `count` are the patterns that a proof can use.
enum class Topic {
  basic,
  one_one,
  one_two,
  one_two_one,
  one_two_two_one,
  reduction,  ///< A named pattern that shows once known mines are taken off.
  hole,       ///< A number in a gap of a wall, and the one in front of it.
  corner,     ///< A number at the tip of an open area, and its neighbours along the walls.
  pair,       ///< Any other two numbers.
  chain,
  count,
  coin_flip,
  guess,
  clicks,
};

constexpr auto names_of(Topic /*tag*/) {
  return std::array{"basic",  "1-1",  "1-2",   "1-2-1", "1-2-2-1", "reduction", "hole",
                    "corner", "pair", "chain", "count", "50-50",   "guess",     "clicks"};
}

constexpr bool is_pattern(Topic topic) { return topic <= Topic::count; }

/// The pattern of a proof's hardest step.
Topic topic_of(const std::vector<ProofStep>& proof);

/// The grade of a proof's hardest step.
Grade grade_of(const std::vector<ProofStep>& proof);

/// How many sentences a proof has.
int size_of(const std::vector<ProofStep>& proof);

}  // namespace sapper::training
