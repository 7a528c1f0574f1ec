#include "sapper/strategy/rollouts.hpp"

#include <gtest/gtest.h>

#include "sapper/strategy/layout_sampler.hpp"
#include "sapper/strategy/mean.hpp"
#include "sapper/strategy/self_play.hpp"
#include "support/positions.hpp"

namespace sapper::strategy {
namespace {

using counting::Spot;

/// Two parts of several possible counts each, and an interior.
Situation stuck_situation() {
  Situation situation;
  situation.knowledge.load(test::position_from({".2.....3.", "..2...2..", ".........", "........."}, 10));
  EXPECT_EQ(deduce(situation), Standing::must_guess);
  EXPECT_EQ(situation.counter.frontier().parts().size(), 2U);
  return situation;
}

/// Weighted layouts, to compare with the exact risks of a situation.
class MineTally {
 public:
  explicit MineTally(const Situation& expected)
      : expected_(expected), mined_(expected.knowledge.spot_count()) {}

  void add(const BitGrid& mines, double weight) {
    ASSERT_EQ(mines.count(), 10);
    weights_ += weight;
    expected_.knowledge.for_each_unknown(
        [&](Spot spot) { mined_[spot] += mines.has(expected_.knowledge.cell(spot)) ? weight : 0; });
  }
  void expect_exact_risks() const {
    expected_.knowledge.for_each_unknown([&](Spot spot) {
      EXPECT_NEAR(mined_[spot] / weights_, expected_.counter.risk(spot), 0.025) << spot;
    });
  }
  double weights() const { return weights_; }

 private:
  const Situation& expected_;
  std::vector<double> mined_;
  double weights_ = 0;
};

constexpr int draws = 6000;

TEST(LayoutSampler, MinesEachCellAsOftenAsItsRiskSays) {
  const Situation situation = stuck_situation();
  Random random(1);
  LayoutSampler sampler(situation, random);
  MineTally tally(situation);
  for (int i = 0; i < draws; ++i) tally.add(sampler.draw(), 1);
  tally.expect_exact_risks();
}

TEST(LayoutSampler, MakingACellSafeGivesTheLayoutsInWhichItIs) {
  const Situation situation = stuck_situation();
  for (const Cell cell : {Cell{2, 0}, Cell{8, 1}, Cell{4, 3}}) {
    const Spot spot = situation.knowledge.spot(cell);
    Situation given{situation.knowledge};
    given.knowledge.settle(spot, counting::Fact::safe);
    ASSERT_TRUE(given.count({}));
    Random random(2);
    LayoutSampler sampler(situation, random);
    MineTally tally(given);
    for (int i = 0; i < draws; ++i) {
      BitGrid mines = sampler.draw();
      const double safety = sampler.make_safe(spot, mines);
      ASSERT_FALSE(mines.has(cell));
      tally.add(mines, safety);
    }
    tally.expect_exact_risks();
    EXPECT_NEAR(tally.weights() / draws, 1 - situation.counter.risk(spot), 0.01);
  }
}

TEST(SurvivingLine, ScoresTheWinRateOfPlainPlayOverEveryLayout) {
  const Board board{{5, 3}, 5};
  const Style style{.candidates = 1};
  SelfPlay plain(style);
  Adviser adviser(style);
  SurvivingLine line;
  Mean won;
  Mean scored;
  for (unsigned set = 0; set < 1U << board.size.area(); set += 2) {
    if (std::popcount(set) != board.mines) continue;
    BitGrid mines(board.size);
    counting::for_each_bit(set, [&](int index) { mines.add(board.size.cell(index)); });
    won.add(plain.play(Layout(mines), {0, 0}).won ? 1 : 0);
    line.start(Layout(mines), {0, 0}, Random(set));
    scored.add(line.finish(adviser));
  }
  EXPECT_NEAR(scored.value(), won.value(), 0.01);
  EXPECT_LT(scored.variance(), won.variance() / 2);
}

}  // namespace
}  // namespace sapper::strategy
