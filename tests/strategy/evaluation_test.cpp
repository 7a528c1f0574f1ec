#include "sapper/strategy/evaluation.hpp"

#include <gmock/gmock.h>

#include <map>

#include "sapper/game/game.hpp"
#include "sapper/solver/odds.hpp"
#include "sapper/strategy/move.hpp"
#include "sapper/strategy/odds_account.hpp"
#include "sapper/strategy/race.hpp"
#include "support/positions.hpp"

namespace sapper {
namespace {

using test::position_from;
using test::shown;

/// Perfect play by the rules alone: it tries every cell in every state, and shares nothing with the engine.
class PlainSearch {
 public:
  /// The mines of each layout, a bit a cell.
  using Layouts = std::vector<unsigned>;

  explicit PlainSearch(const Position& position) : size_(position.size) {
    for (int index = 0; index < size_.area(); ++index) {
      if (!is_open(position.tiles[index])) covered |= 1U << index;
    }
    for (unsigned mines = covered;; mines = (mines - 1) & covered) {
      bool fits = std::popcount(mines) == position.mines;
      for (int index = 0; fits && index < size_.area(); ++index) {
        fits = !is_open(position.tiles[index]) || number(mines, index) == number_of(position.tiles[index]);
      }
      if (fits) layouts.push_back(mines);
      if (mines == 0) break;
    }
  }

  int wins(const Layouts& possible, unsigned closed) {
    if (possible.size() == 1) return 1;
    const auto [known, is_new] = memo_.try_emplace({closed, possible}, 0);
    for (int index = 0; is_new && index < size_.area(); ++index) {
      if ((closed >> index & 1) != 0)
        known->second = std::max(known->second, wins_by(index, possible, closed));
    }
    return known->second;
  }

  int wins_by(int index, const Layouts& possible, unsigned closed) {
    int won = 0;
    for (const auto& [number, alike] : by_number(index, possible))
      won += wins(alike, closed & ~(1U << index));
    return won;
  }

  std::map<int, Layouts> by_number(int index, const Layouts& possible) const {
    std::map<int, Layouts> groups;
    for (const unsigned mines : possible) {
      if ((mines >> index & 1) == 0) groups[number(mines, index)].push_back(mines);
    }
    return groups;
  }

  unsigned covered = 0;
  Layouts layouts;

 private:
  int number(unsigned mines, int index) const {
    int count = 0;
    for_each_neighbour(size_, size_.cell(index), [&](Cell cell) { count += mines >> size_.index(cell) & 1; });
    return count;
  }

  Size size_;
  std::map<std::pair<unsigned, Layouts>, int> memo_;
};

unsigned ever_mined(const PlainSearch::Layouts& layouts) {
  unsigned mined = 0;
  for (const unsigned mines : layouts) mined |= mines;
  return mined;
}

/// With up to 9 covered cells and more than one layout.
Position small_position(Random& random) {
  while (true) {
    const Position position = test::any_position({2 + random.below(5), 1 + random.below(4)}, random);
    const auto covered = std::ranges::count(position.tiles, Tile::covered);
    if (covered <= 9 && covered < position.size.area() && PlainSearch(position).layouts.size() > 1)
      return position;
  }
}

void expect_checked_reason(const WeighedMove& move, const Position& position, const PlainSearch& plain) {
  const int index = position.size.index(move.cell);
  const auto groups = plain.by_number(index, plain.layouts);
  double spared = 0;
  double led_on = 0;
  for (const auto& [number, alike] : groups) {
    const bool proves_more = (ever_mined(plain.layouts) & ~ever_mined(alike) & ~(1U << index)) != 0;
    spared += std::ssize(alike);
    led_on += proves_more || alike.size() == 1 ? std::ssize(alike) : 0;
  }
  EXPECT_NEAR(move.risk, 1 - spared / std::ssize(plain.layouts), 1e-12);
  EXPECT_NEAR(move.progress, groups.empty() ? 0 : led_on / spared, 1e-7);
  EXPECT_EQ(move.reason == MoveReason::safe, move.risk == 0);
  EXPECT_EQ(move.reason == MoveReason::mine, move.risk == 1);
  if (move.reason == MoveReason::one_number) EXPECT_EQ(groups.size(), 1U);
  if (move.reason == MoveReason::fifty_fifty || move.reason == MoveReason::safe_or_fifty_fifty) {
    EXPECT_EQ(move.cost.value, 0);
  }
}

TEST(Evaluation, ExactValuesEqualAPlainSearchOfAThousandPositions) {
  Random random(28);
  std::map<MoveReason, int> reasons;
  for (int round = 0; round < 1000 && !HasFailure(); ++round) {
    const Position position = small_position(random);
    SCOPED_TRACE(shown(position));
    PlainSearch plain(position);
    const double layouts = std::ssize(plain.layouts);
    const Evaluation all = evaluate(position, {.all = true});
    ASSERT_TRUE(all.exact);
    EXPECT_EQ(all.win, Chance::known(plain.wins(plain.layouts, plain.covered) / layouts));
    ASSERT_EQ(std::ssize(all.moves), std::popcount(plain.covered));
    EXPECT_TRUE(
        std::ranges::is_sorted(all.moves, std::greater{}, [](const auto& move) { return move.win.value; }));
    for (const WeighedMove& move : all.moves) {
      const int index = position.size.index(move.cell);
      EXPECT_EQ(move.win.value, plain.wins_by(index, plain.layouts, plain.covered) / layouts) << index;
      EXPECT_EQ(move.grade() == GuessGrade::best, move.win == all.win);
      expect_checked_reason(move, position, plain);
      ++reasons[move.reason];
    }
    const Evaluation few = evaluate(position, {.listed = 2});
    EXPECT_EQ(few.moves[0], all.moves[0]);
    for (const WeighedMove& move : few.moves) EXPECT_EQ(move.win, all.move_at(move.cell)->win);
  }
  for (const MoveReason reason : {MoveReason::fifty_fifty, MoveReason::one_number, MoveReason::needless}) {
    EXPECT_GT(reasons[reason], 20) << names_of(reason)[static_cast<int>(reason)];
  }
}

TEST(Evaluation, FindsThePublishedValues) {
  const Evaluation puzzle = evaluate(position_from({".....", ".1...", ".3...", "....."}, 5));
  EXPECT_EQ(puzzle.moves[0].cell, (Cell{2, 0}));
  EXPECT_EQ(puzzle.win, Chance::known(285. / 360));
  EXPECT_NE(puzzle.moves[1].grade(), GuessGrade::best);
  for (const auto& [board, win] : {std::pair{Board{{3, 3}, 2}, 24. / 28},
                                   {{{3, 3}, 4}, 27. / 70},
                                   {{{4, 4}, 4}, 961. / 1365},
                                   {{{5, 5}, 2}, 266. / 276}}) {
    const Evaluation whole = evaluate(Position(board));
    EXPECT_TRUE(whole.exact);
    EXPECT_DOUBLE_EQ(whole.win->value, win) << to_string(board);
    EXPECT_EQ(whole.moves[0].risk, 0);
  }
}

TEST(Evaluation, TheStartDecidesWhatAnUntouchedBoardIsWorth) {
  const Position board({{4, 3}, 3});
  const Evaluation opening = evaluate(board, {.all = true, .start = Start::opening});
  EXPECT_EQ(opening.move_at({0, 0})->win, evaluate(position_from({"0...", "....", "...."}, 3)).win);
  EXPECT_EQ(opening.moves.size(), 12U);
  EXPECT_DOUBLE_EQ(evaluate(board, {.start = Start::any}).win->value, evaluate(board).win->value * 9 / 12);
}

/// An Expert game at its first guess.
Position first_expert_guess(std::uint64_t seed) {
  Game game(deal({board_of(Level::expert), Start::opening, {3, 3}, seed}).value());
  for (std::vector<Cell> safe{{3, 3}}; !safe.empty(); safe = analyze(game.position()).safe) {
    for (const Cell cell : safe) game.open(cell);
  }
  return game.position();
}

Position early_expert_guess() {
  Position position(board_of(Level::expert));
  position[{0, 0}] = number_tile(1);
  return position;
}

TEST(Evaluation, AtOnceTheBestMoveIsTheStrongPlayers) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const Position position = first_expert_guess(seed);
    const Evaluation evaluation = evaluate(position, {.depth = 0});
    if (evaluation.status == EvaluationStatus::won) continue;
    ASSERT_NE(evaluation.win, std::nullopt);
    const Cell played = choose_move(position).open[0];
    EXPECT_EQ(evaluate(position, {.depth = 0, .cells = {played}}).move_at(played)->grade(), GuessGrade::best)
        << seed;
  }
}

TEST(Evaluation, DeepeningNarrowsTheIntervalWhateverTheThreads) {
  const Position position = early_expert_guess();
  const Evaluation first = evaluate(position, {.depth = 0, .cells = {{1, 0}}});
  const Evaluation alone = evaluate(position, {.depth = 1, .cells = {{1, 0}}});
  const Crew last_first{3, [](const auto& work) {
                          for (const int thread : {2, 1, 0}) work(thread);
                        }};
  EXPECT_EQ(evaluate(position, {.depth = 1, .cells = {{1, 0}}, .crew = last_first}).moves, alone.moves);
  EXPECT_FALSE(first.exact || first.final);
  EXPECT_LT(alone.win->high - alone.win->low, first.win->high - first.win->low);
  EXPECT_GT(alone.rollouts, 100);
  EXPECT_EQ(first.move_at({1, 0})->grade(), GuessGrade::mistake);
  EXPECT_EQ(first.move_at({1, 0})->reason, MoveReason::riskier);
}

TEST(Evaluation, ACancelledOneStillAnswers) {
  for (const Position& position : {early_expert_guess(), Position({{5, 5}, 6})}) {
    int asked = 0;
    const Evaluation cut = evaluate(position, {.depth = 8, .progress = [&](double) { return ++asked < 1; }});
    EXPECT_EQ(asked, 1);
    EXPECT_TRUE(cut.win && !cut.exact && !cut.final);
  }
}

TEST(Evaluation, RolloutsFindTheChancesThatTheNetworksMiss) {
  // The networks were fitted to no board this dense.
  const Position position = position_from({"2....", ".....", "...3."}, 6);
  const Evaluation exact = evaluate(position, {.all = true});
  strategy::Situation situation;
  situation.knowledge.load(position);
  ASSERT_TRUE(situation.count_afresh({}));
  strategy::Race race(situation, {position.size, position.mines}, {.listed = 3});
  race.run(3000);
  for (const strategy::WeighedSpot& weight : race.weights()) {
    EXPECT_NEAR(weight.win.value, exact.move_at(situation.knowledge.cell(weight.spot))->win.value, 0.03);
  }
  EXPECT_LT(race.weights()[0].win.high - race.weights()[0].win.low, 0.06);
}

TEST(Evaluation, AFrontierThatIsSlowToCountGetsFewerRollouts) {
  const Evaluation wide = evaluate(test::lattice(13, 1), {.depth = 1, .listed = 1});
  EXPECT_NE(wide.win, std::nullopt);
  EXPECT_LT(5 * wide.rollouts, evaluate(early_expert_guess(), {.depth = 1, .listed = 1}).rollouts);
}

TEST(Evaluation, TheNetworksAreNotTrustedWithAPositionUnlikeAnyInPlay) {
  Position scattered(board_of(Level::intermediate));
  const Layout layout = deal({board_of(Level::intermediate), Start::any, {}, 1}).value();
  for_each_cell(scattered.size.bounds(), [&](Cell cell) {
    if (cell.col % 3 == 1 && cell.row % 3 == 1 && !layout.is_mine(cell))
      scattered[cell] = number_tile(layout.number(cell));
  });
  const Chance win = evaluate(scattered, {.depth = 0}).win.value();
  EXPECT_GT(win.high - win.low, 0.3);
}

TEST(Evaluation, SaysWhenThereIsNothingToWeigh) {
  EXPECT_EQ(evaluate(position_from({"1."}, 1)).status, EvaluationStatus::won);
  EXPECT_EQ(evaluate(position_from({"0.2.", "...."}, 7)).status, EvaluationStatus::impossible);
  EXPECT_EQ(evaluate(Position({{300, 300}, 9000})).status, EvaluationStatus::unknown);
  EXPECT_EQ(evaluate(early_expert_guess(), {.exact_only = true}).status, EvaluationStatus::unknown);
  Position capped = position_from({"1...", "....", "....", "...."}, 4);
  capped.max_number = 2;
  EXPECT_EQ(evaluate(capped).win, std::nullopt);
}

TEST(Evaluation, UnknownsMakeNothingExactAndProveNoMoreThanTheOdds) {
  Random random(25);
  int answered = 0;
  for (int round = 0; round < 150 && !HasFailure(); ++round) {
    Position position = small_position(random);
    if (random.below(2) == 0) position.unknown.cut = {random.below(2) == 0 ? Side::left : Side::bottom};
    position.unknown.count = position.unknown.cut.empty() || random.below(2) == 0;
    if (position.unknown.count) position.mines = 0;
    SCOPED_TRACE(shown(position));
    const Odds odds = analyze(position);
    const Evaluation evaluation = evaluate(position, {.depth = 0, .all = true});
    EXPECT_FALSE(evaluation.exact);
    answered += evaluation.estimated ? 1 : 0;
    for (const WeighedMove& move : evaluation.moves) {
      EXPECT_EQ(move.risk, odds.probabilities[position.size.index(move.cell)]);
      EXPECT_EQ(move.reason == MoveReason::safe, std::ranges::count(odds.safe, move.cell) == 1);
      EXPECT_EQ(move.reason == MoveReason::mine, std::ranges::count(odds.mined, move.cell) == 1);
    }
  }
  EXPECT_GT(answered, 140);
}

TEST(Evaluation, AFiftyFiftyIsCalledUndecidableOnlyIfNothingUnseenCouldDecideIt) {
  Position part = position_from({".12......", ".12......"}, 0);
  const auto reason_if_cut = [&](Side side) {
    part.unknown = {.count = true, .cut = {side}};
    return evaluate(part, {.depth = 0, .cells = {{0, 0}}}).move_at({0, 0})->reason;
  };
  EXPECT_EQ(reason_if_cut(Side::right), MoveReason::fifty_fifty);
  EXPECT_THAT(reason_if_cut(Side::left),
              testing::Not(testing::AnyOf(MoveReason::fifty_fifty, MoveReason::safe_or_fifty_fifty)));
}

TEST(OddsAccount, ItsCountsAndLayoutsGiveTheRiskOfAPlainSearch) {
  Random random(8);
  int listed = 0;
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    const Position position = small_position(random);
    SCOPED_TRACE(shown(position));
    const PlainSearch plain(position);
    const auto share_with = [&](unsigned cells, unsigned mines) {
      return 1. * std::ranges::count(plain.layouts, mines, [&](unsigned all) { return all & cells; }) /
             std::ssize(plain.layouts);
    };
    const auto bits_of = [&](const std::vector<Cell>& cells) {
      unsigned bits = 0;
      for (const Cell cell : cells) bits |= 1U << position.size.index(cell);
      return bits;
    };
    for_each_cell(position.size.bounds(), [&](Cell cell) {
      const OddsAccount account = explain_odds(position, cell);
      ASSERT_EQ(account.risk.has_value(), !is_open(position[cell]));
      if (account.risk.value_or(0) == 0 || account.risk == 1) return;
      const auto [mined, layouts, whole_board] = account.count.value();
      EXPECT_DOUBLE_EQ(1. * mined / layouts, share_with(bits_of({cell}), bits_of({cell})));
      if (whole_board) EXPECT_EQ(layouts, std::ssize(plain.layouts));
      double all = 0;
      for (const auto& [mines, chance] : account.layouts) {
        EXPECT_NEAR(chance, share_with(bits_of(account.cells), bits_of(mines)), 1e-7);
        all += chance;
      }
      if (!account.cells.empty()) EXPECT_NEAR(all, 1, 1e-7);
      listed += account.cells.empty() ? 0 : 1;
    });
  }
  EXPECT_GT(listed, 300);
}

}  // namespace
}  // namespace sapper
