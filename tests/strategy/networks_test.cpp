#include <gtest/gtest.h>

#include <cmath>
#include <memory>

#include "sapper/strategy/player.hpp"
#include "sapper/strategy/rows.hpp"
#include "strategy/trainer.hpp"
#include "support/positions.hpp"

namespace sapper::strategy {
namespace {

TEST(Networks, ManyRowsAtOnceGiveTheBitsOfOneAtATime) {
  const auto& layer = fitted_pattern_network().cell_second;
  Random random(1);
  std::vector<Row<64>> inputs;
  std::vector<Row<32>> outputs;
  while (inputs.size() < 9) {
    for (float& value : inputs.emplace_back()) value = static_cast<float>(random.below(1000)) / 999;
    rectified_through(layer, inputs, outputs);
    for (std::size_t row = 0; row < inputs.size(); ++row) {
      ASSERT_EQ(outputs[row], rectified(through(layer, inputs[row]))) << row << " of " << inputs.size();
    }
  }
}

/// Calls `visit` at each guess of some games, up to their ends.
void for_each_guess(Board board, int games, auto visit) {
  Situation situation;
  Player player(style_of(Effort::fast, board));
  for (int seed = 0; seed < games; ++seed) {
    const Layout layout = deal({board, Start::safe, {0, 0}, static_cast<std::uint64_t>(seed)}).value();
    situation.knowledge.load(Position(board));
    counting::Spot spot = situation.knowledge.spot({0, 0});
    while (open_guess(situation, layout, spot) && open_proven(situation, layout) == Standing::must_guess) {
      spot = player.guess(situation).spot;
      visit(situation, spot);
    }
  }
}

TEST(Networks, CellsAreEachOthersNeighboursAndFillTheirAreas) {
  for_each_guess(board_of(Level::expert), 20, [](Situation& situation, counting::Spot) {
    situation.survey();
    const std::size_t areas = situation.features().areas.size();
    const PatternNetwork::Cells& cells = situation.cell_features();
    ASSERT_EQ(cells.area_ends.size(), areas);
    ASSERT_EQ(areas == 0 ? 0 : cells.area_ends.back(), situation.counter.frontier().cell_count());
    for (int cell = 0; cell < std::ssize(cells.neighbours); ++cell) {
      for (int at = 0; at < 8; ++at) {
        const int other = cells.neighbours[cell][at];
        if (other == PatternNetwork::Cells::none) continue;
        // Each four are in reading order, so the opposite is as far from their other end.
        ASSERT_EQ(cells.neighbours[other][at ^ 3], cell);
      }
    }
  });
}

TEST(Networks, CellFeaturesAreFiniteBesideASafeCellAtAnyRisk) {
  for (std::size_t covered = 3; covered < 60; ++covered) {
    Situation situation;
    situation.knowledge.load(test::position_from({"0" + std::string(covered, '.')}, 1));
    ASSERT_TRUE(situation.count({}));
    situation.survey();
    situation.features();
    const auto& cells = situation.cell_features().features;
    ASSERT_EQ(cells.size(), 2U);
    for (const auto& cell : cells) {
      for (const float feature : cell) ASSERT_TRUE(std::isfinite(feature)) << covered;
    }
  }
}

TEST(Networks, ThePatternNetworkAgreesBetterWithItsOwnNextMove) {
  LookAhead by_areas(fitted_networks());
  LookAhead by_patterns(fitted_networks(), &fitted_pattern_network());
  const auto surprise = [](LookAhead& judge, Situation& situation, counting::Spot spot) {
    return std::abs(judge.value_of(situation) - judge.worth_of(situation, spot, 1e-4));
  };
  double of_areas = 0;
  double of_patterns = 0;
  int guesses = 0;
  for_each_guess(board_of(Level::expert), 150, [&](Situation& situation, counting::Spot spot) {
    of_areas += surprise(by_areas, situation, spot);
    of_patterns += surprise(by_patterns, situation, spot);
    ++guesses;
  });
  EXPECT_LT(of_patterns, of_areas);
  EXPECT_LT(of_patterns / guesses, 0.015);
}

TEST(Networks, AFitLearnsWhatOnlyTheCellsShow) {
  using Input = bench::NetworkFit<PatternNetwork>::Input;
  // Two cells, which are worth more if they are neighbours.
  const auto sample = [](bool neighbours) {
    constexpr int none = PatternNetwork::Cells::none;
    bench::Sample<Input> made{.scale = 1, .target = neighbours ? 0.8F : 0.3F};
    made.input.position.areas.resize(1);
    made.input.cells = {{{1}, {0, 1}}, {2, {none, none, none, none, none, none, none, none}}, {2}};
    if (neighbours) {
      made.input.cells.neighbours[0][2] = 1;
      made.input.cells.neighbours[1][1] = 0;
    }
    return made;
  };
  const std::array samples{sample(false), sample(true)};
  Random random(1);
  const auto trainer = std::make_unique<bench::Trainer<PatternNetwork>>(random);
  for (int batch = 0; batch < 120; ++batch) {
    for (const auto& one : samples) trainer->learn(one.input, one);
    trainer->step(0.002F);
  }
  PatternNetwork::Pass pass;
  for (const auto& one : samples) {
    EXPECT_NEAR(trainer->network().chance_to_win(one.input.position, one.input.cells, pass), one.target,
                0.05);
  }
}

}  // namespace
}  // namespace sapper::strategy
