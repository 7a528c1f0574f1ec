#include "sapper/training/best_guess.hpp"

#include <gmock/gmock.h>

#include "sapper/solver/odds.hpp"
#include "sapper/training/drills.hpp"
#include "sapper/training/givens.hpp"
#include "support/games.hpp"
#include "support/positions.hpp"

namespace sapper::training {
namespace {

TEST(BestGuess, APuzzleHasOneAnswerThatLeadsClearlyInEveryOrientation) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const Puzzle puzzle = find_best_guess(seed);
    SCOPED_TRACE(test::shown(puzzle.position));
    ASSERT_EQ(puzzle.answers.size(), 1);
    EXPECT_TRUE(analyze(without_flags(puzzle.position)).safe.empty());
    EXPECT_EQ(puzzle.choices.size(), cells_showing(puzzle.position, Tile::covered).size());
    EXPECT_TRUE(puzzle.choices[0].exact);
    EXPECT_GE(puzzle.choices[0].win.value, puzzle.choices[1].win.value + 0.049);
    const Puzzle image = turned_best_guess(puzzle, Symmetry(static_cast<int>(seed) + 1));
    EXPECT_EQ(pose(image.position, Goal::best).value().answers, image.answers);
  }
}

TEST(BestGuess, IsNotAskedWhereACellIsSafeOrAFlagIsUnproven) {
  EXPECT_TRUE(pose(test::position_from({"..", "11"}, 1), Goal::best));
  EXPECT_FALSE(pose(test::position_from({"F.", "11"}, 1), Goal::best));
  EXPECT_FALSE(pose(test::position_from({"...", "111"}, 1), Goal::best));
}

TEST(BestGuess, OnlyACostlyGuessBecomesADrill) {
  const auto drills_after = [](Cell guess, bool with_guesses) {
    // The first click shows a 3, so the risk is 3 in 8 beside it and 1 in 7 elsewhere.
    Replay replay = test::replay_on(Layout::from_rows({"**..", "*...", "....", "..*."}).value());
    test::add_click(replay, 0, {1, 1});
    test::add_click(replay, 2000, guess);
    return find_drills(replay, with_guesses);
  };
  const Cell risky{0, 2};
  EXPECT_TRUE(drills_after(risky, false).empty());
  const std::vector<Drill> drills = drills_after(risky, true);
  ASSERT_EQ(drills.size(), 1);
  const auto& [puzzle, played] = drills[0].cutout;
  EXPECT_EQ(drills[0].mistake, Mistake::costly_guess);
  EXPECT_EQ(played, risky);
  EXPECT_GT(drills[0].cost_ms, 0);
  ASSERT_THAT(puzzle.answers, testing::ElementsAre(puzzle.choices[0].cell));
  EXPECT_TRUE(drills_after(puzzle.answers[0], true).empty());
}

}  // namespace
}  // namespace sapper::training
