#pragma once

#include "api/call.hpp"
#include "api/replay_request.hpp"
#include "json/analysis_json.hpp"
#include "sapper/formats/fingerprint.hpp"

// Studying a finished game. docs/review.md gives the fields' meaning.

namespace sapper::api {

struct Metrics {
  GameMetrics game;
  BoardMetrics board;
  std::string fingerprint;
};

void shape_of(auto& field, Of<Metrics> auto& metrics) {
  field.merge(metrics.game);
  field.merge(metrics.board);
  field("fingerprint", metrics.fingerprint);
}

/// The replay must have its layout.
inline Metrics metrics_of(const Replay& replay) {
  return {measure_game(replay), measure_board(*replay.layout, replay.rules), fingerprint(replay)};
}

inline Result<Metrics> measure_call(const ReplayRequest& request) {
  const auto replay = request.read_dealt();
  if (!replay) return std::unexpected(replay.error());
  return metrics_of(*replay);
}

struct ReviewRequest {
  ReplayRequest game;
  /// Without the grades, the answer comes sooner.
  bool grade = true;
  int depth = 1;
};

void shape_of(auto& field, Of<ReviewRequest> auto& request) {
  field.merge(request.game);
  field.or_default("grade", request.grade);
  field.or_default("depth", request.depth);
  field.limit("depth", request.depth, 0, EvaluationOptions::max_depth);
}

inline Result<Review> review_call(const ReviewRequest& request, const Progress& progress) {
  const auto replay = request.game.read();
  if (!replay) return std::unexpected(replay.error());
  // Each report is a message to the page.
  constexpr double report_step = 0.02;
  double reported = 0;
  const auto report = [&](double share) {
    if (share >= reported + report_step) progress(reported = share);
  };
  const double judging = request.grade && replay->board.size.area() <= Review::max_graded_cells ? 0.2 : 1;
  Review review = review_game(*replay, [&](double share) { report(judging * share); });
  if (request.grade) {
    grade_guesses(review, *replay, request.depth,
                  [&](double share) { report(judging + (1 - judging) * share); });
  }
  return review;
}

}  // namespace sapper::api
