#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sapper/board/position.hpp"
#include "sapper/strategy/evaluation.hpp"
#include "sapper/training/topic.hpp"

namespace sapper::training {

inline constexpr int max_difficulty = 5;
inline constexpr int max_puzzle_side = 64;

/// What a puzzle asks for.
enum class Goal {
  safe,       ///< A provably safe cell.
  mine,       ///< A provable mine that has no flag.
  coin_flip,  ///< A cell of a 50/50 that nothing can ever decide.
  safest,     ///< A cell whose risk is the lowest, or within `close_risk` of it.
  chord,      ///< The number whose chord opens the most cells.
  best,       ///< The guess that wins most often.
};

constexpr auto names_of(Goal /*tag*/) {
  return std::array{"safe", "mine", "coin-flip", "safest", "chord", "best"};
}

inline constexpr double close_risk = 0.02;

/// One position and one question. Its flags are given as right.
struct Puzzle {
  Position position;
  Goal goal = Goal::safe;
  /// Every right answer, row by row; never none.
  std::vector<Cell> answers;
  /// Of one answer, if the goal is `safe` or `mine`.
  std::vector<ProofStep> proof;
  Topic topic = Topic::basic;
  /// 1 takes one number at a time and 2 a pair. Beyond that no pair helps, and the proof grows longer.
  int difficulty = 1;
  /// The cell that it was posed for, if any: an answer that was overlooked, or a guess that was played.
  std::optional<Cell> target;
  /// If the goal is `best`: the cells to choose from, best first.
  std::vector<WeighedMove> choices;
};

/// How much there is to think through: the sentences of its proof, or its choices.
int size_of(const Puzzle& puzzle);

/// The proof is of `target` if that is an answer, and otherwise the easiest. For the goal `best`, see
/// `pose_best_guess`.
/// Refuses with "puzzle-too-large" {max} or "not-a-puzzle".
Result<Puzzle> pose(Position position, Goal goal = Goal::safe, std::optional<Cell> target = std::nullopt);

/// The answers that take less reasoning than the puzzle's target, and so do not show that a player can find
/// it. None if it has no target.
std::vector<Cell> easier_answers(const Puzzle& puzzle);

/// What there is to say about the cell that a player chose.
struct Feedback {
  /// Why it is safe, or a mine, if it is provably either.
  std::vector<ProofStep> proof;
  /// Its chance of being a mine; empty if it is not covered.
  std::optional<double> risk;
  /// If it is undecided: mines that agree with the numbers, the cell among them.
  std::vector<Cell> counterexample;
  /// If it is a number: what a chord on it opens.
  std::vector<Cell> opens;
};

Feedback feedback_on(const Puzzle& puzzle, Cell chosen);

/// The covered cells that a chord on this cell opens.
std::vector<Cell> opened_by_chord(const Position& position, Cell cell);

}  // namespace sapper::training
