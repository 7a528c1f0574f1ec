#include "sapper/solver/odds.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <sstream>

#include "json/json.hpp"
#include "json/position_text.hpp"
#include "sapper/solver/examine.hpp"
#include "support/oracle.hpp"
#include "support/positions.hpp"
#include "support/shared.hpp"

namespace sapper {
namespace {

using namespace test;

struct Enumeration {
  int layouts = 0;
  std::vector<int> with_mine_at;
};

Enumeration enumerate_layouts(const Position& position) {
  const int area = position.size.area();
  unsigned open = 0;
  std::vector<std::pair<unsigned, int>> numbers;
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (!is_number(position[cell])) return;
    open |= 1U << position.size.index(cell);
    auto& [around, number] = numbers.emplace_back(0, number_of(position[cell]));
    for_each_neighbour(position.size, cell, [&](Cell other) { around |= 1U << position.size.index(other); });
  });
  Enumeration found{0, std::vector<int>(area)};
  const unsigned covered = ~open & ((1U << area) - 1);
  for (unsigned mines = covered;; mines = (mines - 1) & covered) {
    const auto is_met = [&](const auto& clue) { return std::popcount(mines & clue.first) == clue.second; };
    if (std::popcount(mines) == position.mines && std::ranges::all_of(numbers, is_met)) {
      ++found.layouts;
      for (int i = 0; i < area; ++i) found.with_mine_at[i] += static_cast<int>(mines >> i & 1);
    }
    if (mines == 0) return found;
  }
}

TEST(Odds, AgreeWithEnumerationImpossiblePositionsIncluded) {
  Random random(1);
  int impossible = 0;
  for (int round = 0; round < 3000; ++round) {
    Position position = any_position({1 + random.below(5), 1 + random.below(4)}, random);
    if (round % 3 == 0) position[any_cell(position.size, random)] = number_tile(random.below(5));
    if (round % 7 == 0) position.mines = random.below(position.size.area());
    SCOPED_TRACE(shown(position));
    const auto [layouts, with_mine_at] = enumerate_layouts(position);
    const Odds odds = analyze(position);
    ASSERT_EQ(odds.status, layouts == 0 ? OddsStatus::impossible : OddsStatus::exact);
    if (layouts == 0) {
      ++impossible;
      ASSERT_FALSE(Oracle(position, odds.conflict, {}).forced(true).possible);
      continue;
    }
    std::vector<Cell> safe;
    std::vector<Cell> mined;
    for_each_cell(position.size.bounds(), [&](Cell cell) {
      const int index = position.size.index(cell);
      ASSERT_EQ(std::isnan(odds.probabilities[index]), is_open(position[cell]));
      if (is_open(position[cell])) return;
      const bool proven = with_mine_at[index] % layouts == 0;
      ASSERT_NEAR(odds.probabilities[index], 1. * with_mine_at[index] / layouts, proven ? 0 : 1e-12);
      if (proven) (with_mine_at[index] == 0 ? safe : mined).push_back(cell);
    });
    ASSERT_EQ(odds.safe, safe);
    ASSERT_EQ(odds.mined, mined);
  }
  EXPECT_GT(impossible, 300);
}

TEST(Odds, MatchTheReferencePositions) {
  std::istringstream lines(read_file(shared_dir() / "solver" / "positions.jsonl"));
  if (lines.view().empty()) GTEST_SKIP() << "no reference data beside the checkout";
  for (std::string line; std::getline(lines, line);) {
    const Json reference = parse_json(line).value();
    const Odds odds = analyze(read_json_diagram(line).value().position);
    ASSERT_EQ(odds.status, OddsStatus::exact) << reference["name"];
    for (std::size_t i = 0; i < odds.probabilities.size(); ++i) {
      const Json& expected = reference["probabilities"][i];
      if (expected.is_null()) continue;
      ASSERT_NEAR(odds.probabilities[i], expected.get<double>(), 1e-9) << reference["name"];
    }
  }
}

TEST(Odds, IgnoreFlags) { EXPECT_EQ(analyze(position_from({"F1.", "..."}, 1)).probabilities[0], 0.2); }

TEST(Odds, AddUpToTheMinesOnALargeBoard) {
  const Deal request{{{400, 400}, 30'000}, Start::opening, {200, 200}, 3};
  Game game(deal(request).value());
  Random random(2);
  for (int clicks = 0; clicks < 1500; ++clicks) {
    if (const Cell cell = any_cell(request.board.size, random); !game.layout()->is_mine(cell))
      game.open(cell);
  }
  const Odds odds = analyze(game.position());
  ASSERT_EQ(odds.status, OddsStatus::exact);
  double total = 0;
  for (const double probability : odds.probabilities) total += std::isnan(probability) ? 0 : probability;
  EXPECT_NEAR(total, request.board.mines, 1e-5);
  for (const Cell cell : odds.safe) ASSERT_FALSE(game.layout()->is_mine(cell));
  for (const Cell cell : odds.mined) ASSERT_TRUE(game.layout()->is_mine(cell));
}

TEST(Odds, ASpentBudgetLeavesWhatIsProvenAndHarmsNoLaterCall) {
  Position wide = lattice(15, 1);
  const Odds exact = analyze(wide);
  ASSERT_EQ(exact.status, OddsStatus::exact);
  for (const Budget budget : {Budget{.steps = 1000}, Budget{.bytes = 10'000}}) {
    const Odds odds = analyze(wide, budget);
    EXPECT_EQ(odds.status, OddsStatus::partial);
    EXPECT_THAT(odds.safe, testing::IsSubsetOf(exact.safe));
    EXPECT_THAT(odds.mined, testing::IsSubsetOf(exact.mined));
    for (std::size_t i = 0; i < odds.probabilities.size(); ++i) {
      if (std::isnan(odds.probabilities[i])) continue;
      EXPECT_EQ(odds.probabilities[i], exact.probabilities[i]);
    }
  }
  EXPECT_EQ(analyze(wide).safe, exact.safe);
}

TEST(Odds, DoNotDependOnWhatACounterCountedBefore) {
  Random random(3);
  counting::Counter kept;
  for (int round = 0; round < 400; ++round) {
    const Position position = round % 20 == 0
                                  ? lattice(11, round)
                                  : any_position({1 + random.below(40), 1 + random.below(8)}, random);
    const Budget budget{.steps = round % 3 == 0 ? 3000 : 10'000'000};
    counting::Counter fresh;
    const Odds expected = counting::examine(position, budget, fresh);
    const Odds found = counting::examine(position, budget, kept);
    ASSERT_TRUE(std::ranges::equal(std::as_bytes(std::span(found.probabilities)),
                                   std::as_bytes(std::span(expected.probabilities))))
        << shown(position);
    ASSERT_EQ(kept.steps_taken(), fresh.steps_taken());
  }
}

TEST(Knowledge, SettlesTheSameInBulkAsCellByCell) {
  Random random(4);
  for (int round = 0; round < 1000; ++round) {
    Position position = any_position({1 + random.below(70), 1 + random.below(20)}, random);
    if (round % 4 == 0) position[any_cell(position.size, random)] = number_tile(random.below(9));
    counting::Knowledge single(position);
    counting::Knowledge bulk;
    ASSERT_EQ(bulk.load_and_propagate(position), single.propagate()) << shown(position);
    const auto state_of = [&](const counting::Knowledge& known) {
      std::vector<int> state{known.unknown_count(), known.mines_left(), known.broken_clue().value_or(-1)};
      for_each_cell(position.size.bounds(), [&](Cell cell) {
        const counting::Spot spot = known.spot(cell);
        state.insert(state.end(), {static_cast<int>(known[spot]), known.need(spot),
                                   known.unknown_around(spot), known.clues_around(spot)});
      });
      known.for_each_live_clue([&](counting::Spot clue) { state.push_back(clue); });
      const auto safe = state.insert(state.end(), known.found_safe().begin(), known.found_safe().end());
      std::sort(safe, state.end());
      return state;
    };
    ASSERT_EQ(state_of(bulk), state_of(single)) << shown(position);
  }
}

TEST(Odds, AConflictNamesOnlyTheNumbersAtFault) {
  const Odds odds = analyze(position_from({"0.2....1", "0.......", "........"}, 9));
  EXPECT_EQ(odds.status, OddsStatus::exact);
  const Odds broken = analyze(position_from({"0.5....1", "0.......", "........"}, 9));
  EXPECT_EQ(broken.status, OddsStatus::impossible);
  EXPECT_THAT(broken.conflict, testing::AllOf(testing::SizeIs(2), testing::Contains(Cell{2, 0})));
}

}  // namespace
}  // namespace sapper
