#pragma once

#include "api/replay_request.hpp"
#include "json/hint_json.hpp"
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
  field("proof", puzzle.proof);
  field("topic", puzzle.topic);
  field("difficulty", puzzle.difficulty);
  field("rating", rating_of(puzzle));
  field("quick_ms", quick_ms(size_of(puzzle.proof)));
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
  field("proof_size", size_of(puzzle.proof));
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
};
SAPPER_SHAPE(FindPuzzleRequest, seed, difficulty, rating, topic)

inline Result<training::Puzzle> find_puzzle_call(const FindPuzzleRequest& request) {
  training::PuzzleWish wish{request.seed.value, request.difficulty, request.topic};
  if (request.rating && !wish.difficulty)
    wish.difficulty = training::difficulty_for(*request.rating, wish.seed);
  return training::find_puzzle(wish);
}

struct PoseRequest {
  int mines = 0;
  std::vector<std::string> rows;
  std::optional<training::Goal> goal;
  /// The answer to prove.
  std::optional<Cell> target;
  /// The number of a `Symmetry`.
  std::optional<int> orientation;
};
SAPPER_SHAPE(PoseRequest, mines, rows, goal, target, orientation)

inline Result<training::Puzzle> pose_puzzle_call(const PoseRequest& request) {
  const auto position = Position::from_rows(request.rows, request.mines);
  if (!position) return std::unexpected(position.error());
  const training::Symmetry symmetry(request.orientation.value_or(0));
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

inline Result<std::vector<training::Drill>> find_drills_call(const ReplayRequest& request) {
  const auto replay = request.read();
  if (!replay) return std::unexpected(replay.error());
  return training::find_drills(*replay);
}

}  // namespace sapper::api
