#include <gmock/gmock.h>

#include "sapper/training/cell_proof.hpp"
#include "sapper/training/givens.hpp"
#include "sapper/training/puzzle_search.hpp"
#include "sapper/training/rating.hpp"
#include "sapper/training/symmetry.hpp"
#include "support/oracle.hpp"
#include "support/positions.hpp"

namespace sapper::training {
namespace {

using test::position_from;
using test::shown;
using testing::ElementsAre;
using testing::IsSubsetOf;
using testing::UnorderedElementsAreArray;

std::set<Cell> flags_in(const Position& position) {
  const std::vector<Cell> flags = cells_showing(position, Tile::flag);
  return {flags.begin(), flags.end()};
}

TEST(Puzzle, AcceptsExactlyWhatIsProvableAndGrowsHarder) {
  int easier_total = 0;
  for (int difficulty = 1; difficulty <= max_difficulty; ++difficulty) {
    int total = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      const Puzzle puzzle = find_puzzle({seed, difficulty}).value();
      SCOPED_TRACE(shown(puzzle.position));
      const Position bare = without_flags(puzzle.position);
      const test::Forced forced = test::forced_by(Grade::count, bare, {});
      EXPECT_THAT(puzzle.answers, UnorderedElementsAreArray(forced.safe));
      EXPECT_THAT(flags_in(puzzle.position), IsSubsetOf(forced.mined));
      for (const Grade grade : {Grade::basic, Grade::pair}) {
        std::set<Cell> mines;
        EXPECT_EQ(test::safe_by(grade, bare, mines).empty(), difficulty > 1 + static_cast<int>(grade));
      }
      total += rating_of(puzzle);
    }
    EXPECT_GT(total, easier_total);
    easier_total = total;
  }
}

TEST(Puzzle, EveryTopicIsFoundAndKeptInEveryOrientation) {
  for (int index = 0; index < std::ssize(names_of(Topic{})); ++index) {
    const auto topic = static_cast<Topic>(index);
    const Puzzle puzzle = find_puzzle({.seed = 1, .topic = topic}).value();
    SCOPED_TRACE(shown(puzzle.position));
    EXPECT_EQ(puzzle.topic, topic);
    std::set<std::vector<Tile>> images;
    for (int number = 0; number < 8; ++number) {
      const Symmetry symmetry(number);
      std::vector<Cell> answers = puzzle.answers;
      for (Cell& cell : answers) cell = symmetry.apply(cell, puzzle.position.size);
      const Puzzle image = pose(symmetry.apply(puzzle.position), puzzle.goal).value();
      EXPECT_THAT(image.answers, UnorderedElementsAreArray(answers));
      images.insert(image.position.tiles);
    }
    EXPECT_EQ(images.size(), 8);
  }
}

/// Each step must follow from its own clues and from what the steps before it found.
void expect_sound(const Puzzle& puzzle, const std::vector<ProofStep>& proof, Cell target) {
  Position position = puzzle.position;
  std::set<Cell> mines = flags_in(position);
  for (const ProofStep& step : proof) {
    const bool counts = step.grade == Grade::count || step.clues.empty();
    const test::Forced forced = test::Oracle(position, step.clues, mines).forced(counts);
    EXPECT_THAT(step.safe, IsSubsetOf(forced.safe));
    EXPECT_THAT(step.mined, IsSubsetOf(forced.mined));
    mines.insert(step.mined.begin(), step.mined.end());
    for (const Cell cell : step.safe) position[cell] = Tile::muted;
  }
  EXPECT_TRUE(mines.contains(target) || position[target] == Tile::muted);
}

TEST(Feedback, ProvesTheChosenCellOrShowsHowItCouldBeAMine) {
  int mines_proven = 0;
  for (std::uint64_t seed = 0; seed < 15; ++seed) {
    const Puzzle puzzle = find_puzzle({seed, 1 + seed % max_difficulty}).value();
    SCOPED_TRACE(shown(puzzle.position));
    for (const Cell cell : cells_showing(puzzle.position, Tile::covered)) {
      const Feedback feedback = feedback_on(puzzle, cell);
      const bool right = std::ranges::count(puzzle.answers, cell) > 0;
      EXPECT_EQ(feedback.risk == 0, right);
      if (right || !feedback.proof.empty()) expect_sound(puzzle, feedback.proof, cell);
      mines_proven += !right && !feedback.proof.empty() ? 1 : 0;
      if (right || feedback.risk == 1) continue;
      Position supposed = puzzle.position;
      for (const Cell mine : feedback.counterexample) supposed[mine] = Tile::flag;
      EXPECT_EQ(supposed[cell], Tile::flag);
      EXPECT_EQ(analyze_with_flags(supposed).status, OddsStatus::exact);
    }
  }
  EXPECT_GT(mines_proven, 10);
}

TEST(Topic, NamesThePatternsThatPlayersKnow) {
  const auto topic = [](const std::vector<std::string>& rows, int mines, Cell target) {
    return name_of(topic_of(prove_cell(position_from(rows, mines), target)));
  };
  EXPECT_EQ(topic({".....", ".....", "11111"}, 4, {2, 1}), "1-1");
  EXPECT_EQ(topic({".....", ".....", "11211"}, 4, {3, 1}), "1-2-1");
  EXPECT_EQ(topic({".....", "..1..", "11111", "00000"}, 5, {2, 0}), "hole");
}

TEST(Pose, RefusesWhatHasNoAnswer) {
  EXPECT_EQ(pose(position_from({"..", "11"}, 1)).error().code, "not-a-puzzle");
  EXPECT_EQ(pose(position_from({"FF.", "11."}, 2)).error().code, "not-a-puzzle");
  EXPECT_EQ(pose(Position({{65, 2}, 0})).error().code, "puzzle-too-large");
  EXPECT_THAT(pose(position_from({"..", "11"}, 1), Goal::coin_flip)->answers,
              ElementsAre(Cell{0, 0}, Cell{1, 0}));
  EXPECT_EQ(find_puzzle({1, 4, Topic::one_one}).error().code, "puzzle-difficulty");
}

TEST(Rating, FindsAPlayersStrength) {
  for (const int strongest : {1, 3, 5}) {
    std::vector<Attempt> attempts;
    int at_limit = 0;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
      const int difficulty = difficulty_for(rating_history(attempts).back(), seed);
      attempts.push_back({rating_of({.difficulty = difficulty}), difficulty <= strongest});
      at_limit += seed >= 40 && (difficulty == strongest || difficulty == strongest + 1) ? 1 : 0;
    }
    EXPECT_GE(at_limit, 36) << strongest;
  }
}

}  // namespace
}  // namespace sapper::training
