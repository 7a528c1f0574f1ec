#include "sapper/training/drills.hpp"

#include <gmock/gmock.h>

#include "sapper/analysis/review.hpp"
#include "sapper/training/cell_proof.hpp"
#include "sapper/training/givens.hpp"
#include "sapper/training/schedule.hpp"
#include "support/games.hpp"
#include "support/positions.hpp"

namespace sapper::training {
namespace {

/// Plays provably safe cells, a second apart, until the easiest proof is of this grade.
struct Stalled {
  Stalled(Board board, std::uint64_t seed, Grade grade)
      : replay(test::replay_on(deal({board, Start::opening, board.size.centre(), seed}).value())),
        game(*replay.layout) {
    click(board.size.centre());
    for (hint = find_hint(game.position()); !hint.steps.empty() && hint.grade != grade;
         hint = find_hint(game.position())) {
      for (const Cell cell : hint.steps.back().safe) click(cell);
    }
  }

  void click(Cell cell, std::int64_t after_ms = 1000) {
    if (game.open(cell)) test::add_click(replay, now_ms += after_ms, cell);
  }

  Replay replay;
  Game game;
  Hint hint;
  std::int64_t now_ms = 0;
};

TEST(Drills, ALongWaitBecomesASmallPuzzleOfTheSameGrade) {
  int found = 0;
  int small = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Stalled stalled(board_of(Level::expert), seed, seed % 3 == 0 ? Grade::chain : Grade::pair);
    if (stalled.hint.steps.empty()) continue;
    EXPECT_TRUE(find_drills(stalled.replay).empty());
    stalled.click(stalled.hint.steps.back().safe.front(), 9000);
    const std::vector<Drill> drills = find_drills(stalled.replay);
    ASSERT_EQ(drills.size(), 1);
    const auto& [puzzle, target] = drills[0].cutout;
    SCOPED_TRACE(test::shown(puzzle.position));
    EXPECT_EQ(drills[0].mistake, Mistake::hesitation);
    EXPECT_EQ(drills[0].cost_ms, 9000);
    EXPECT_EQ(grade_of(puzzle.proof), stalled.hint.grade);
    EXPECT_THAT(puzzle.answers, testing::Contains(target));
    ++found;
    small += puzzle.position.size.area() <= 12 * 12 ? 1 : 0;
  }
  EXPECT_GE(found, 8);
  EXPECT_GE(small, found - 1);
}

TEST(Drills, ABlunderAsksForTheMineOnABoardOfAnySize) {
  for (const Board board : {board_of(Level::beginner), Board{{200, 150}, 4500}}) {
    Stalled stalled(board, 3, Grade::basic);
    stalled.click(analyze(stalled.game.position()).mined.at(0));
    const std::vector<Drill> drills = find_drills(stalled.replay);
    ASSERT_EQ(drills.size(), 1);
    EXPECT_TRUE(drills[0].fatal);
    EXPECT_EQ(drills[0].mistake, Mistake::blunder);
    EXPECT_EQ(drills[0].cutout.puzzle.goal, Goal::mine);
    EXPECT_LE(drills[0].cutout.puzzle.position.size.area(), 12 * 12);
  }
}

TEST(Drills, AnEarlyBlunderIsNotTheOnlyCellLeftCovered) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Stalled stalled(board_of(Level::beginner), seed, Grade::basic);
    if (stalled.hint.steps.empty() || cells_showing(stalled.game.position(), Tile::covered).size() < 25)
      continue;
    stalled.click(analyze(stalled.game.position()).mined.at(0));
    const Puzzle puzzle = find_drills(stalled.replay).at(0).cutout.puzzle;
    EXPECT_GE(cells_showing(puzzle.position, Tile::covered).size(), 2 * puzzle.answers.size())
        << test::shown(puzzle.position);
  }
}

TEST(Drills, AnEasierAnswerThanTheOneThatWasMissedIsSetApart) {
  // The 1-2-1 proves two mines, and the corner is plain to see.
  const Position position = test::position_from({".....", ".....", "11211", "00000", "11000", ".1000"}, 4);
  const Cell missed{1, 1};
  const Cell plain{0, 5};
  const Puzzle puzzle = pose(position, Goal::mine, missed).value();
  EXPECT_EQ(puzzle.target, missed);
  EXPECT_THAT(easier_answers(puzzle),
              testing::AllOf(testing::Contains(plain), testing::Not(testing::Contains(missed))));
  EXPECT_THAT(easier_answers(pose(position, Goal::mine, plain).value()), testing::IsEmpty());
  EXPECT_THAT(easier_answers(pose(position, Goal::mine).value()), testing::IsEmpty());
}

TEST(Drills, EveryGameOfRandomClicksWithAMistakeHasDrillsThatCanBeAskedAgain) {
  Random random(5);
  int asked = 0;
  for (int round = 0; round < 40; ++round) {
    const Replay replay = test::any_game(random, false);
    const Review review = review_game(replay);
    const std::vector<Drill> drills = find_drills(replay);
    if (review.count(Verdict::blunder) + review.count(Verdict::needless_guess) > 0) {
      EXPECT_FALSE(drills.empty()) << round;
    }
    for (const Drill& drill : drills) {
      const auto& [puzzle, target] = drill.cutout;
      EXPECT_EQ(pose(puzzle.position, puzzle.goal, target).value().answers, puzzle.answers);
      ++asked;
    }
  }
  EXPECT_GT(asked, 20);
}

TEST(Schedule, WaitsGrowWithQuickAnswersAndAWrongOneStartsAgain) {
  std::vector<DrillTry> tries;
  std::int64_t now = 0;
  const auto answer = [&](bool solved, std::int64_t duration_ms) {
    now = standing_of(tries, 2, now).due_ms.value();
    tries.push_back({now, duration_ms, solved});
    return standing_of(tries, 2, now).due_ms.value_or(-1) - now;
  };
  const std::int64_t first = answer(true, 1000);
  const std::int64_t second = answer(true, 1000);
  EXPECT_GT(second, first);
  EXPECT_EQ(answer(true, quick_ms(2) + 1), second);
  EXPECT_LT(answer(false, 1000), first);
  EXPECT_EQ(standing_of(tries, 2, 0).due_ms, 0) << "the clock was fast";
  for (int stage = 0; stage < DrillStanding::last_stage; ++stage) answer(true, 1000);
  EXPECT_EQ(standing_of(tries, 2, now).due_ms, std::nullopt);
}

}  // namespace
}  // namespace sapper::training
