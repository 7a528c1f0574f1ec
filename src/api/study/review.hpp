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

inline Result<Review> review_call(const ReplayRequest& request, const Progress& progress) {
  const auto replay = request.read();
  if (!replay) return std::unexpected(replay.error());
  // Each report is a message to the page.
  constexpr double report_step = 0.02;
  double reported = 0;
  return review_game(*replay, [&](double share) {
    if (share >= reported + report_step) progress(reported = share);
  });
}

}  // namespace sapper::api
