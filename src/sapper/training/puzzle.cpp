#include "sapper/training/puzzle.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <tuple>
#include <utility>

#include "sapper/solver/hint.hpp"
#include "sapper/solver/proof_board.hpp"
#include "sapper/strategy/coin_flip.hpp"
#include "sapper/training/best_guess.hpp"
#include "sapper/training/cell_proof.hpp"
#include "sapper/training/givens.hpp"

namespace sapper::training {
namespace {

using proofs::Cells;

Cells safest_cells(const Position& position, const Odds& odds) {
  const auto risk = [&](Cell cell) { return odds.probabilities[position.size.index(cell)]; };
  Cells cells = cells_showing(position, Tile::covered);
  double lowest = 1;
  for (const Cell cell : cells) lowest = std::min(lowest, risk(cell));
  std::erase_if(cells, [&](Cell cell) { return risk(cell) > lowest + close_risk; });
  return cells;
}

/// Only where the board has just two even chances, so that no other cell could be right as well.
Cells coin_flip_cells(const Position& position, const Odds& odds) {
  Cells even = cells_showing(position, Tile::covered);
  std::erase_if(
      even, [&](Cell cell) { return std::abs(odds.probabilities[position.size.index(cell)] - 0.5) > 1e-9; });
  if (even.size() != 2 || !proofs::touch(even[0], even[1])) return {};
  Position unflagged = position;
  for (const Cell flag : cells_showing(position, Tile::flag)) take_as_mine(unflagged, flag);
  counting::Knowledge knowledge(unflagged);
  knowledge.propagate();
  const auto flip = strategy::find_coin_flip(knowledge);
  return flip && proofs::has(even, knowledge.cell(*flip)) ? even : Cells{};
}

Cells best_chords(const Position& position) {
  Cells best;
  std::size_t most = 1;
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    const std::size_t opened = opened_by_chord(position, cell).size();
    if (opened > most) best.clear();
    if (opened >= most) best.push_back(cell);
    most = std::max(most, opened);
  });
  return best;
}

Cells answers_to(Goal goal, const Position& position, const Odds& odds) {
  switch (goal) {
    case Goal::safe:
      return odds.safe;
    case Goal::mine:
      return odds.mined;
    case Goal::coin_flip:
      return coin_flip_cells(position, odds);
    case Goal::safest:
      return safest_cells(position, odds);
    case Goal::chord:
      return best_chords(position);
    case Goal::best:
      break;
  }
  return {};
}

std::vector<ProofStep> proof_for(const Puzzle& puzzle) {
  if (puzzle.target) return prove_cell(puzzle.position, *puzzle.target);
  if (puzzle.goal == Goal::safe) {
    Hint hint = find_hint(puzzle.position);
    if (!hint.steps.empty()) return std::move(hint.steps);
  }
  return prove_cell(puzzle.position, puzzle.answers.front());
}

int difficulty_of(const std::vector<ProofStep>& proof) {
  constexpr int longest_of_third = 5;
  constexpr int longest_of_fourth = 7;
  const Grade grade = grade_of(proof);
  if (grade <= Grade::pair) return grade == Grade::basic ? 1 : 2;
  const int size = size_of(proof);
  return size <= longest_of_third ? 3 : size <= longest_of_fourth ? 4 : max_difficulty;
}

}  // namespace

int size_of(const Puzzle& puzzle) { return size_of(puzzle.proof) + static_cast<int>(puzzle.choices.size()); }

Result<Puzzle> pose(Position position, Goal goal, std::optional<Cell> target) {
  if (std::max(position.size.width, position.size.height) > max_puzzle_side) {
    return refuse("puzzle-too-large",
                  "A puzzle can be up to " + std::to_string(max_puzzle_side) + " cells on a side.",
                  {{"max", max_puzzle_side}});
  }
  if (goal == Goal::best) return pose_best_guess(position, target);
  const Odds odds = analyze_with_flags(position);
  Cells answers = odds.status == OddsStatus::exact ? answers_to(goal, position, odds) : Cells{};
  if (answers.empty()) return refuse("not-a-puzzle", "This position has no answer that can be proven.");

  Puzzle puzzle{std::move(position), goal, std::move(answers)};
  if (goal == Goal::safe || goal == Goal::mine) {
    if (target && proofs::has(puzzle.answers, *target)) puzzle.target = target;
    puzzle.proof = proof_for(puzzle);
    puzzle.topic = puzzle.proof.empty() ? Topic::chain : topic_of(puzzle.proof);
    puzzle.difficulty = puzzle.proof.empty() ? max_difficulty : difficulty_of(puzzle.proof);
  } else {
    puzzle.topic = goal == Goal::chord    ? Topic::clicks
                   : goal == Goal::safest ? Topic::guess
                                          : Topic::coin_flip;
  }
  return puzzle;
}

std::vector<Cell> easier_answers(const Puzzle& puzzle) {
  if (!puzzle.target || puzzle.goal == Goal::best) return {};
  // No proof means one too tangled to walk through.
  const auto effort = [](const std::vector<ProofStep>& proof) {
    return std::tuple(proof.empty(), grade_of(proof), proof.size());
  };
  Cells easier = puzzle.answers;
  std::erase_if(easier,
                [&](Cell cell) { return effort(prove_cell(puzzle.position, cell)) >= effort(puzzle.proof); });
  return easier;
}

Feedback feedback_on(const Puzzle& puzzle, Cell chosen) {
  const Position& position = puzzle.position;
  if (!position.size.contains(chosen)) return {};
  if (position[chosen] != Tile::covered) return {.opens = opened_by_chord(position, chosen)};
  const Odds odds = analyze_with_flags(position);
  Feedback feedback{.risk = odds.probabilities[position.size.index(chosen)]};
  if (!proofs::has(odds.safe, chosen) && !proofs::has(odds.mined, chosen)) {
    feedback.counterexample = counterexample(position, chosen);
  } else {
    feedback.proof = prove_cell(position, chosen);
  }
  return feedback;
}

std::vector<Cell> opened_by_chord(const Position& position, Cell cell) {
  Cells cells;
  if (position[cell] != number_tile(count_beside(position, cell, Tile::flag))) return cells;
  for_each_neighbour(position.size, cell, [&](Cell beside) {
    if (position[beside] == Tile::covered) cells.push_back(beside);
  });
  return cells;
}

}  // namespace sapper::training
