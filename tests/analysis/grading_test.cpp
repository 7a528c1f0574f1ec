#include <gmock/gmock.h>

#include "sapper/analysis/review_totals.hpp"
#include "sapper/strategy/move.hpp"
#include "support/games.hpp"

namespace sapper {
namespace {

Review graded_at_once(const Replay& replay) {
  Review review = review_game(replay);
  grade_guesses(review, replay, 0);
  return review;
}

Replay played_by_the_bot(const Deal& request) {
  Replay replay = test::replay_on(deal(request).value());
  Game game(*replay.layout);
  for (std::vector<Cell> cells{request.first}; !game.over(); cells = choose_move(game.position()).open) {
    for (const Cell cell : cells) {
      if (game.open(cell)) test::add_click(replay, std::ssize(replay.events), cell);
    }
  }
  return replay;
}

/// A guess with the chance of 2/3 to win, a needless one, and a blunder.
Replay careless_game(GuessRule rule = GuessRule::classic) {
  Replay replay = test::replay_on(test::layout_from({"..*..*.", "......*"}));
  replay.rules.guesses = rule;
  for (const Cell cell : {Cell{0, 0}, {2, 1}, {4, 0}, {3, 0}, {2, 0}}) {
    test::add_click(replay, std::ssize(replay.events), cell);
  }
  return replay;
}

TEST(Grading, TheStrongPlayersRiskyLastGuessIsBest) {
  const Review review = graded_at_once(played_by_the_bot({board_of(Level::expert), Start::safe, {15, 8}, 8}));
  const ReviewedMove& last = review.moves.back();
  EXPECT_DOUBLE_EQ(last.judgement.probability.value(), 0.5);
  EXPECT_LT(last.judgement.best_probability.value(), 0.05);
  EXPECT_EQ(last.graded->played.grade(), GuessGrade::best);
  EXPECT_EQ(last.graded->played.reason, MoveReason::fifty_fifty);
  EXPECT_EQ(review.given_away, 0);
}

TEST(Grading, EachGuessHasTheValuesOfItsPositionAndSkillAndLuckAddUp) {
  const Replay replay = careless_game();
  const Review review = graded_at_once(replay);
  Game game(*replay.layout);
  double costs = 0;
  for (const ReviewedMove& move : review.moves) {
    ASSERT_EQ(move.graded.has_value(), move.judgement.verdict != Verdict::proven);
    if (move.graded) {
      const Evaluation expected = evaluate(game.position(), {.all = true});
      EXPECT_EQ(move.graded->best.win, expected.win);
      EXPECT_EQ(move.graded->played.win, expected.move_at(move.cell)->win);
      costs += expected.move_at(move.cell)->cost.value;
    }
    game.open(move.cell);
    EXPECT_EQ(move.chance, game.over() ? 0 : evaluate(game.position()).win->value);
  }
  EXPECT_EQ(review.moves.back().graded->played.grade(), GuessGrade::mistake);
  EXPECT_DOUBLE_EQ(review.given_away.value(), costs);
  EXPECT_NEAR(*review.moves.front().chance - costs + review.fortune.value(), 0, 1e-12);

  ReviewTotals totals;
  totals.add(review);
  totals.add(review_game(replay));
  EXPECT_THAT(totals.lost_to, testing::ElementsAre(0, 0, 0, 2, 0));
  EXPECT_EQ(totals.given_away_a_game(), review.given_away);
}

TEST(Grading, AGuessRuleDecidesWhatAGuessCosts) {
  const Review forgiving = graded_at_once(careless_game(GuessRule::forgiving));
  EXPECT_EQ(forgiving.moves[1].graded->played.win, Chance::known(1));
  EXPECT_DOUBLE_EQ(forgiving.moves[2].graded->played.cost.value, 1. / 3);
  const Review strict = graded_at_once(careless_game(GuessRule::strict));
  EXPECT_EQ(strict.moves[2].graded->played.win, Chance::known(0));
}

TEST(Grading, AChordCostsTheRiskOfAllItsCells) {
  Replay replay = test::replay_on(test::layout_from({".*...", "....*"}));
  test::add_click(replay, 0, {0, 0});
  test::add_click(replay, 100, {1, 0}, EventKind::right_down);
  test::add_click(replay, 200, {0, 0}, EventKind::middle_down);
  const WeighedMove chord = graded_at_once(replay).moves.at(1).graded->played;
  EXPECT_DOUBLE_EQ(chord.risk, 2. / 3);
  EXPECT_LE(chord.win.high, 1. / 3 + 1e-12);
  EXPECT_EQ(chord.grade(), GuessGrade::mistake);
}

TEST(Grading, AnyGameIsGradedWithinBoundsButNotUnderCascadeOrACap) {
  Random random(4);
  for (int round = 0; round < 60; ++round) {
    Replay replay = test::any_game(random, true);
    const Review review = graded_at_once(replay);
    ASSERT_GE(review.given_away.value(), 0) << round;
    for (const ReviewedMove& move : review.moves) {
      if (!move.graded) continue;
      const auto& [played, best] = *move.graded;
      EXPECT_NEAR(played.cost.value, best.win.value - played.win.value, 1e-9) << round;
      EXPECT_LE(played.win.value, 1 - *move.judgement.probability + 1e-9) << round;
    }
    (round % 2 == 0 ? replay.rules.cascade = true : replay.rules.max_number = 7);
    EXPECT_EQ(graded_at_once(replay).given_away, std::nullopt);
  }
}

}  // namespace
}  // namespace sapper
