#include "sapper/solver/hint.hpp"

#include <gmock/gmock.h>

#include "support/oracle.hpp"
#include "support/positions.hpp"

namespace sapper {
namespace {

using namespace test;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

bool follows(const ProofStep& step, const Position& position, const std::vector<Cell>& clues,
             bool with_count) {
  const Forced forced = Oracle(position, clues, {step.given.begin(), step.given.end()}).forced(with_count);
  return std::ranges::all_of(step.safe, [&](Cell cell) { return forced.safe.contains(cell); }) &&
         std::ranges::all_of(step.mined, [&](Cell cell) { return forced.mined.contains(cell); });
}

void check_step(const ProofStep& step, const Position& position) {
  SCOPED_TRACE(to_string(step));
  const bool with_count = step.grade == Grade::count || step.clues.empty();
  ASSERT_FALSE(step.safe.empty() && step.mined.empty());
  ASSERT_TRUE(follows(step, position, step.clues, with_count));
  for (const Cell spared : step.clues) {
    std::vector<Cell> others = step.clues;
    std::erase(others, spared);
    ASSERT_FALSE(follows(step, position, others, with_count)) << "a clue is not needed";
  }
  const auto by_clues = static_cast<Grade>(std::clamp<std::size_t>(step.clues.size(), 1, 3) - 1);
  ASSERT_TRUE(step.grade == by_clues || step.grade == Grade::count);
}

/// Returns the hint, once it is seen to hold and to be of the easiest grade.
Hint checked_hint(const Position& position) {
  SCOPED_TRACE(shown(position));
  const Hint hint = find_hint(position);
  std::optional<Grade> easiest;
  for (const Grade grade : {Grade::count, Grade::chain, Grade::pair, Grade::basic}) {
    std::set<Cell> mines(hint.flags_used.begin(), hint.flags_used.end());
    if (safe_by(grade, position, mines).empty()) break;
    easiest = grade;
  }
  EXPECT_EQ(hint.status == HintStatus::safe ? std::optional(hint.grade) : std::nullopt, easiest);
  std::set<Cell> known(hint.flags_used.begin(), hint.flags_used.end());
  for (const ProofStep& step : hint.steps) {
    for (const Cell cell : step.given) EXPECT_TRUE(known.contains(cell));
    check_step(step, position);
    known.insert(step.mined.begin(), step.mined.end());
  }
  EXPECT_TRUE(hint.steps.empty() || !hint.steps.back().safe.empty());
  return hint;
}

TEST(Hint, EveryProofHoldsByItsOwnCluesOnScatteredPositions) {
  Random random(5);
  for (int round = 0; round < 600 && !HasFailure(); ++round) {
    checked_hint(any_position({2 + random.below(5), 1 + random.below(4)}, random));
  }
}

TEST(Hint, EveryProofHoldsInPlayedGames) {
  std::map<Grade, int> seen;
  for (std::uint64_t seed = 0; seed < 150 && !HasFailure(); ++seed) {
    Game game(deal({{{8, 7}, 13}, Start::opening, {2, 2}, seed}).value());
    game.open({2, 2});
    while (!game.over()) {
      const Hint hint = checked_hint(game.position());
      if (hint.steps.empty()) break;
      ++seen[hint.grade];
      for (const Cell cell : hint.steps.back().safe) game.open(cell);
    }
    EXPECT_NE(game.phase(), Phase::lost);
  }
  for (const Grade grade : {Grade::basic, Grade::pair, Grade::chain, Grade::count}) EXPECT_GE(seen[grade], 5);
}

TEST(Hint, NamesFamiliarPatterns) {
  const Hint hint = checked_hint(position_from({"......", "11....", "......"}, 5));
  EXPECT_EQ(hint.steps.back().pattern, Pattern::one_one);
  EXPECT_THAT(to_string(hint.steps.back()), HasSubstr("1-1"));
}

TEST(Hint, SaysWhenTheCountOfMinesDecides) {
  const Hint hint = checked_hint(position_from({"1....", "....."}, 1));
  EXPECT_EQ(hint.grade, Grade::count);
  EXPECT_EQ(hint.steps.back().lines.back().reason, Reason::count_full);
}

TEST(Hint, GivesTheTrivialStepAndIsNotMisledByAWrongFlag) {
  const Hint hint = checked_hint(position_from({".......F.", "11......0", "........."}, 5));
  EXPECT_EQ(hint.grade, Grade::basic);
  EXPECT_THAT(hint.steps.back().safe, Contains(Cell{7, 0}));
  EXPECT_THAT(hint.wrong_flags, ElementsAre(Cell{7, 0}));
}

TEST(Hint, OnlyAProvablyRightFlagShortensIt) {
  EXPECT_EQ(checked_hint(position_from({"1.1...."}, 3)).steps.size(), 2U);
  const Hint flagged = checked_hint(position_from({"1F1...."}, 3));
  EXPECT_EQ(flagged.steps.size(), 1U);
  EXPECT_THAT(flagged.flags_used, ElementsAre(Cell{1, 0}));
  EXPECT_EQ(checked_hint(position_from({"F1....."}, 3)).status, HintStatus::guess);
}

TEST(Hint, TellsWhyThereIsNone) {
  EXPECT_EQ(find_hint(position_from({"1."}, 1)).status, HintStatus::finished);
  EXPECT_EQ(find_hint(position_from({"2.."}, 2)).status, HintStatus::impossible);
  const Position wide = position_from({".........", ".3.3.3.3.", ".........", ".3.3.3.3.", "........."}, 15);
  EXPECT_EQ(find_hint(wide, {.budget = {.steps = 10}}).status, HintStatus::unknown);
  EXPECT_EQ(find_hint(wide).status, HintStatus::guess);
}

}  // namespace
}  // namespace sapper
