#include "sapper/training/best_guess.hpp"

#include <algorithm>
#include <utility>

#include "sapper/solver/proof_board.hpp"
#include "sapper/training/givens.hpp"
#include "sapper/training/practice_game.hpp"

namespace sapper::training {
namespace {

bool is_clearly_worse(const WeighedMove& move) { return move.grade() >= GuessGrade::inaccurate; }

bool needs_a_guess(const Position& position) {
  const Odds odds = analyze_with_flags(without_flags(position));
  const auto is_proven = [&](Cell flag) { return proofs::has(odds.mined, flag); };
  return odds.status == OddsStatus::exact && odds.safe.empty() &&
         std::ranges::all_of(cells_showing(position, Tile::flag), is_proven);
}

bool has_one_clear_best(const Puzzle& puzzle) {
  constexpr std::size_t fewest_choices = 5;
  constexpr double clear_lead = 0.05;
  const std::vector<WeighedMove>& choices = puzzle.choices;
  const auto is_as_safe = [&](const WeighedMove& move) { return move.risk <= choices[0].risk + close_risk; };
  return choices.size() >= fewest_choices && choices[1].cost.value >= clear_lead &&
         std::ranges::count_if(choices, is_as_safe) > 1;
}

}  // namespace

Result<Puzzle> pose_best_guess(const Position& position, std::optional<Cell> played) {
  EvaluationOptions options{.depth = 1, .all = !played, .exact_only = !played};
  if (played) options.cells = {*played};
  Evaluation evaluation = needs_a_guess(position) ? evaluate(without_flags(position), options) : Evaluation{};
  if (evaluation.status != EvaluationStatus::guess)
    return refuse("not-a-puzzle", "This position has no answer that can be proven.");

  const Cell best = evaluation.moves[0].cell;
  std::erase_if(evaluation.moves, [&](const WeighedMove& move) {
    const bool unclear = played && move.cell != best && move.cell != played && !is_clearly_worse(move);
    return unclear || position[move.cell] == Tile::flag;
  });
  Puzzle puzzle{.position = position, .goal = Goal::best, .topic = Topic::guess};
  for (const WeighedMove& move : evaluation.moves) {
    if (!is_clearly_worse(move)) puzzle.answers.push_back(move.cell);
    if (move.cell == played) puzzle.target = played;
  }
  std::ranges::sort(puzzle.answers, {}, [&](Cell cell) { return puzzle.position.size.index(cell); });
  puzzle.choices = std::move(evaluation.moves);
  return puzzle;
}

Puzzle turned_best_guess(Puzzle puzzle, Symmetry symmetry) {
  const auto turn = [&](Cell& cell) { cell = symmetry.apply(cell, puzzle.position.size); };
  for (Cell& cell : puzzle.answers) turn(cell);
  for (WeighedMove& move : puzzle.choices) turn(move.cell);
  if (puzzle.target) turn(*puzzle.target);
  puzzle.position = symmetry.apply(puzzle.position);
  return puzzle;
}

Puzzle find_best_guess(std::uint64_t seed) {
  constexpr Board board{{7, 7}, 12};
  // More than a player can think through, and slow to search.
  constexpr std::size_t most_choices = 14;
  for (Random random(seed);;) {
    for (PracticeGame practice(board, random); practice.play_until(Moment::pairs_stall);) {
      Position position = practice.game().position();
      for (const Cell mine : analyze(position).mined) position[mine] = Tile::flag;
      if (cells_showing(position, Tile::covered).size() > most_choices) continue;
      auto puzzle = pose_best_guess(position, std::nullopt);
      if (puzzle && has_one_clear_best(*puzzle)) return *std::move(puzzle);
    }
  }
}

}  // namespace sapper::training
