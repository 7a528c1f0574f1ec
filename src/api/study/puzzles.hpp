#pragma once

#include "api/replay_request.hpp"
#include "json/evaluation_json.hpp"
#include "json/hint_json.hpp"
#include "sapper/training/best_guess.hpp"
#include "sapper/training/drills.hpp"
#include "sapper/training/puzzle_search.hpp"
#include "sapper/training/rating.hpp"
#include "sapper/training/schedule.hpp"
#include "sapper/training/symmetry.hpp"

// Puzzles and drills. docs/learning.md gives the fields' meaning.

namespace sapper::training {

void shape_of(auto& field, Of<Puzzle> auto& puzzle) {
  field("mines", puzzle.position.mines);
  field("rows", puzzle.position.rows());
  field("goal", puzzle.goal);
  field("answers", puzzle.answers);
  field("target", puzzle.target);
  field("easier", easier_answers(puzzle));
  field("choices", puzzle.choices);
  field("proof", puzzle.proof);
  field("topic", puzzle.topic);
  field("difficulty", puzzle.difficulty);
  field("rating", rating_of(puzzle));
  field("quick_ms", quick_ms(size_of(puzzle)));
}

void shape_of(auto& field, Of<Feedback> auto& feedback) {
  field("proof", feedback.proof);
  field("topic", only_if(!feedback.proof.empty(), topic_of(feedback.proof)));
  field("risk", feedback.risk);
  field("counterexample", feedback.counterexample);
  field("opens", feedback.opens);
}

void shape_of(auto& field, Of<Drill> auto& drill) {
  const Puzzle& puzzle = drill.cutout.puzzle;
  field("event", drill.event);
  field("mistake", drill.mistake);
  field("fatal", drill.fatal);
  field("cost_ms", drill.cost_ms);
  field("topic", puzzle.topic);
  field("proof_size", size_of(puzzle));
  field("mines", puzzle.position.mines);
  field("rows", puzzle.position.rows());
  field("goal", puzzle.goal);
  field("target", drill.cutout.target);
}

}  // namespace sapper::training

namespace sapper::api {

struct FindPuzzleRequest {
  Seed seed;
  std::optional<int> difficulty;
  /// The player's, which chooses the difficulty if none is given.
  std::optional<int> rating;
  std::optional<training::Topic> topic;
  /// Asks for the best guess, whatever the rest says.
  std::optional<bool> best_guess;
};
SAPPER_SHAPE(FindPuzzleRequest, seed, difficulty, rating, topic, best_guess)

inline Result<training::Puzzle> find_puzzle_call(const FindPuzzleRequest& request) {
  if (request.best_guess.value_or(false)) return training::find_best_guess(request.seed.value);
  training::PuzzleWish wish{request.seed.value, request.difficulty, request.topic};
  if (request.rating && !wish.difficulty)
    wish.difficulty = training::difficulty_for(*request.rating, wish.seed);
  return training::find_puzzle(wish);
}

struct PoseRequest {
  int mines = 0;
  std::vector<std::string> rows;
  std::optional<training::Goal> goal;
  /// The answer to prove, or the guess that was played.
  std::optional<Cell> target;
  /// The number of a `Symmetry`.
  std::optional<int> orientation;
};
SAPPER_SHAPE(PoseRequest, mines, rows, goal, target, orientation)

inline Result<training::Puzzle> pose_puzzle_call(const PoseRequest& request) {
  const auto position = Position::from_rows(request.rows, request.mines);
  if (!position) return std::unexpected(position.error());
  const training::Symmetry symmetry(request.orientation.value_or(0));
  if (request.goal == training::Goal::best) {
    auto puzzle = training::pose(*position, training::Goal::best, request.target);
    if (!puzzle) return puzzle;
    return training::turned_best_guess(*std::move(puzzle), symmetry);
  }
  std::optional<Cell> target;
  if (request.target && position->size.contains(*request.target))
    target = symmetry.apply(*request.target, position->size);
  return training::pose(symmetry.apply(*position), request.goal.value_or(training::Goal::safe), target);
}

struct FeedbackRequest {
  PoseRequest puzzle;
  Cell chosen;
};
SAPPER_SHAPE(FeedbackRequest, puzzle, chosen)

inline Result<training::Feedback> puzzle_feedback_call(const FeedbackRequest& request) {
  const auto puzzle = pose_puzzle_call(request.puzzle);
  if (!puzzle) return std::unexpected(puzzle.error());
  return training::feedback_on(*puzzle, request.chosen);
}

struct DrillsRequest {
  ReplayRequest game;
  /// Also finds the costly guesses, which takes far longer.
  bool guesses = false;
};

void shape_of(auto& field, Of<DrillsRequest> auto& request) {
  field.merge(request.game);
  field.or_default("guesses", request.guesses);
}

inline Result<std::vector<training::Drill>> find_drills_call(const DrillsRequest& request) {
  const auto replay = request.game.read();
  if (!replay) return std::unexpected(replay.error());
  return training::find_drills(*replay, request.guesses);
}

}  // namespace sapper::api
