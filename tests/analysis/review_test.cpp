#include "sapper/analysis/review.hpp"

#include <gmock/gmock.h>

#include <ranges>

#include "sapper/umpire/umpire.hpp"
#include "support/games.hpp"

namespace sapper {
namespace {

using namespace test;

Replay lesson() {
  Replay replay = replay_on(layout_from({"..*..*.", "......*"}));
  add_click(replay, 0, {0, 0});
  add_click(replay, 1000, {2, 1});
  add_click(replay, 1500, {4, 0});
  add_click(replay, 2000, {6, 0}, EventKind::right_down);
  add_click(replay, 6000, {3, 0});
  add_click(replay, 7000, {2, 0});
  return replay;
}

std::vector<Verdict> verdicts_of(const Review& review) {
  std::vector<Verdict> verdicts;
  verdicts.reserve(review.moves.size());
  for (const ReviewedMove& move : review.moves) verdicts.push_back(move.judgement.verdict);
  return verdicts;
}

TEST(Review, GivesEachVerdictWithLuckWasteAndHesitations) {
  using enum Verdict;
  const Review review = review_game(lesson());
  EXPECT_THAT(verdicts_of(review),
              testing::ElementsAre(proven, forced_guess, needless_guess, proven, blunder));
  EXPECT_EQ(review.moves[1].judgement.probability, 0.5);
  EXPECT_DOUBLE_EQ(review.moves[2].judgement.probability.value(), 1. / 3);
  EXPECT_DOUBLE_EQ(review.luck.value(), 1. / 3);
  EXPECT_EQ(review.wasted, (ClickCounts{.left = 1, .right = 1}));
  EXPECT_EQ(review.hesitations.at(0).duration_ms, 4000);
  EXPECT_THAT(review.hesitations.at(0).hint->steps.back().safe, testing::Contains(Cell{3, 0}));
}

TEST(Review, AWaitIsNoticeableFromHalfASecond) {
  Replay replay = replay_on(layout_from({".*.*.*."}));
  add_click(replay, 0, {0, 0});
  add_click(replay, 10, {2, 0});
  add_click(replay, 510, {4, 0});
  add_click(replay, 1009, {6, 0});
  const Review review = review_game(replay);
  ASSERT_EQ(review.hesitations.size(), 3);
  for (const Hesitation& wait : review.hesitations) EXPECT_EQ(wait.noticeable, wait.duration_ms == 500);
}

TEST(Review, AChordRisksAllItsCellsAtOnce) {
  Replay replay = replay_on(layout_from({".*...", "....*"}));
  add_click(replay, 0, {0, 0});
  add_click(replay, 100, {1, 0}, EventKind::right_down);
  add_click(replay, 200, {0, 0}, EventKind::middle_down);
  const Judgement chord = review_game(replay).moves.at(1).judgement;
  EXPECT_EQ(chord.verdict, Verdict::forced_guess);
  EXPECT_DOUBLE_EQ(chord.probability.value(), 2. / 3);
}

TEST(Review, AnUnprotectedFirstClickIsAGuessAndCascadeIsNotJudged) {
  Replay replay = lesson();
  replay.rules.start = Start::any;
  EXPECT_DOUBLE_EQ(review_game(replay).moves[0].judgement.probability.value(), 3. / 14);
  replay.rules.cascade = true;
  EXPECT_FALSE(review_game(replay).judged);
}

TEST(Review, AnUndecidableFiftyFiftyIsForcedWhileSafeCellsRemain) {
  for (const int width : {9, 6000}) {
    const std::string rest(width - 9, '.');
    Replay replay = replay_on(layout_from({"*.....*.." + rest, "......*.." + rest}));
    add_click(replay, 0, {3, 0});
    add_click(replay, 100, {0, 1});
    const Judgement flip = review_game(replay).moves.at(1).judgement;
    EXPECT_EQ(flip.verdict, Verdict::forced_guess) << width;
    EXPECT_EQ(flip.best_probability, 0) << width;
  }
}

TEST(Review, GivesNoOddsOrLuckThatACapOnTheNumbersWouldChange) {
  Replay replay = replay_on(layout_from({".*..", "...*", "....", "*..*"}));
  replay.rules.max_number = 2;
  add_click(replay, 0, {0, 0});
  add_click(replay, 100, {2, 3});
  const Review review = review_game(replay);
  EXPECT_THAT(verdicts_of(review), testing::ElementsAre(Verdict::proven, Verdict::unknown));
  EXPECT_EQ(review.moves[1].judgement.probability, std::nullopt);
  EXPECT_EQ(review.luck, std::nullopt);
}

TEST(Review, AgreesWithAFreshAnalysisAtEveryLeftClick) {
  Random random(11);
  for (int round = 0; round < 300; ++round) {
    Replay replay = any_game(random, true);
    replay.rules.start = Start::any;
    Playback playback(replay);
    std::size_t played = 0;
    for (const ReviewedMove& move : review_game(replay).moves) {
      while (played < move.event) playback.apply(replay.events[played++]);
      if (move.kind != ClickKind::left) continue;
      const Odds odds = analyze(playback.game().position());
      const double risk = odds.probabilities[replay.board.size.index(move.cell)];
      Verdict verdict = odds.safe.empty() ? Verdict::forced_guess : Verdict::needless_guess;
      if (is_forced_guess(playback.game().position(), {&move.cell, 1})) verdict = Verdict::forced_guess;
      if (risk == 0 || risk == 1) verdict = risk == 0 ? Verdict::proven : Verdict::blunder;
      ASSERT_EQ(move.judgement.verdict, verdict) << round;
      ASSERT_NEAR(move.judgement.probability.value(), risk, 1e-12) << round;
    }
  }
}

TEST(Review, StaysExactWhilePlayWandersOverALargeBoard) {
  const Board board{{90, 70}, 900};
  Replay replay = replay_on(deal({board, Start::opening, {0, 0}, 5}).value());
  for (int step = 0; step < 70; ++step) {
    if (const Cell cell{step + step % 7, step}; !replay.layout->is_mine(cell)) add_click(replay, step, cell);
  }
  Playback playback(replay);
  std::size_t played = 0;
  const Review review = review_game(replay);
  EXPECT_GT(review.count(Verdict::needless_guess), 5);
  for (const ReviewedMove& move : review.moves | std::views::drop(1)) {
    while (played < move.event) playback.apply(replay.events[played++]);
    const Odds odds = analyze(playback.game().position());
    EXPECT_NEAR(move.judgement.probability.value(), odds.probabilities[board.size.index(move.cell)], 1e-12);
  }
}

}  // namespace
}  // namespace sapper
