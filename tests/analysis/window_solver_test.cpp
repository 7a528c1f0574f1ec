#include "sapper/analysis/window_solver.hpp"

#include <gmock/gmock.h>

#include <map>

#include "support/lucky_games.hpp"

namespace sapper {
namespace {

using namespace test;

/// By `analyze` alone: each cell's risk is taken with those before it known to be safe.
Judgement judged_afresh(Position position, std::span<const Cell> cells) {
  Odds odds = analyze(position);
  double best = 1;
  for (const double risk : odds.probabilities) best = risk < best ? risk : best;
  double safety = 1;
  bool proven = true;
  for (const Cell cell : cells) {
    if (cell != cells[0]) odds = analyze(position);
    const double risk = odds.probabilities[position.size.index(cell)];
    if (risk == 1) return {Verdict::blunder, 1, best};
    proven = proven && risk == 0;
    safety *= 1 - risk;
    position[cell] = Tile::muted;
  }
  if (proven) return {Verdict::proven, 0};
  return {best == 0 ? Verdict::needless_guess : Verdict::forced_guess, 1 - safety, best};
}

/// A click, some neighbours as in a chord, or two cells anywhere.
std::vector<Cell> any_move(const Game& game, Random& random) {
  const Size size = game.board().size;
  const auto any_covered = [&] {
    Cell cell = any_cell(size, random);
    while (!game.can_open(cell)) cell = any_cell(size, random);
    return cell;
  };
  std::vector<Cell> cells{any_covered()};
  const int kind = random.below(8);
  if (const Cell other = any_covered(); kind == 0 && other != cells[0]) cells.push_back(other);
  if (kind > 4) {
    for_each_neighbour(size, Cell{cells[0]}, [&](Cell cell) {
      if (game.can_open(cell) && random.below(2) == 0) cells.push_back(cell);
    });
  }
  return cells;
}

/// Calls `before_click(game, solver, cell)` for each click of a lucky game, and returns the solver's
/// steps.
template <class Visit>
std::int64_t follow_a_game(Board board, bool careful, Random& random, Visit before_click) {
  Game game(Layout(scatter_mines(board, {}, random)));
  WindowSolver solver(game, board.size.bounds());
  for (const Cell cell : lucky_clicks(*game.layout(), careful, random)) {
    before_click(game, solver, cell);
    game.open(cell);
    solver.note_opened(game.take_changes());
  }
  return solver.steps_taken();
}

TEST(WindowSolver, AgreesWithAFreshAnalysisFromTheFirstClickToTheLast) {
  Random random(3);
  std::map<Verdict, int> seen;
  int one_in = 1;
  const auto compare = [&](const Game& game, WindowSolver& solver, Cell click) {
    if (random.below(one_in) > 0) return;
    for (const std::vector<Cell>& cells : {std::vector{click}, any_move(game, random)}) {
      Budget budget;
      const Judgement found = solver.weigh(cells, budget);
      const Judgement expected = judged_afresh(game.position(), cells);
      ASSERT_EQ(found.verdict, expected.verdict);
      ASSERT_NEAR(found.probability.value(), expected.probability.value(), 1e-12);
      ASSERT_NEAR(found.best_probability.value_or(-1), expected.best_probability.value_or(-1), 1e-12);
      ++seen[found.verdict];
    }
  };
  for (const bool careful : {false, true}) {
    for (const Board board :
         {Board{{50, 40}, 400}, Board{{200, 6}, 330}, Board{{300, 3}, 270}, Board{{400, 2}, 400}}) {
      follow_a_game(board, careful, random, compare);
    }
  }
  // Only with many parts are most frequencies left out.
  one_in = 200;
  for (const int mines : {1500, 4500}) follow_a_game({{150, 150}, mines}, false, random, compare);
  for (const Verdict verdict : {Verdict::forced_guess, Verdict::needless_guess, Verdict::blunder}) {
    EXPECT_GT(seen[verdict], 500);
  }
}

TEST(WindowSolver, NeverGivesAWrongVerdictWhenItsBudgetRunsOut) {
  Random random(4);
  std::map<bool, int> known;
  follow_a_game({{200, 6}, 330}, false, random, [&](const Game& game, WindowSolver& solver, Cell click) {
    Budget budget{.steps = random.below(10) == 0 ? 100 : 1'000'000'000};
    const Judgement found = solver.weigh({&click, 1}, budget);
    ++known[found.verdict != Verdict::unknown];
    if (found.verdict == Verdict::unknown) return;
    const Judgement expected = judged_afresh(game.position(), {&click, 1});
    ASSERT_EQ(found.verdict, expected.verdict);
    ASSERT_NEAR(found.probability.value(), expected.probability.value(), 1e-12);
  });
  EXPECT_GT(known[false], 10);
  EXPECT_GT(known[true], 500);
}

TEST(WindowSolver, StepsGrowLittleFasterThanTheGame) {
  const auto steps_on = [](int side) {
    Random random(5);
    const auto weigh = [](const Game& /*game*/, WindowSolver& solver, Cell click) {
      Budget budget;
      if (!solver.knows_safe({&click, 1})) solver.weigh({&click, 1}, budget);
    };
    return follow_a_game({{side, side}, side * side / 5}, false, random, weigh);
  };
  EXPECT_LT(steps_on(180), 20 * steps_on(60));
}

}  // namespace
}  // namespace sapper
