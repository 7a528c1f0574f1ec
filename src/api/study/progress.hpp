#pragma once

#include "json/shape.hpp"
#include "sapper/training/rating.hpp"
#include "sapper/training/schedule.hpp"

// What follows from the answers that a player has given.

namespace sapper::training {

void shape_of(auto& field, Of<Attempt> auto& attempt) {
  field("rating", attempt.puzzle_rating);
  field("solved", attempt.solved);
}

void shape_of(auto& field, Of<DrillTry> auto& one) {
  field("at_ms", one.at_ms);
  field.limit("at_ms", one.at_ms, 0, max_time_ms);
  field("duration_ms", one.duration_ms);
  field("solved", one.solved);
}

SAPPER_SHAPE(DrillStanding, stage, due_ms)

}  // namespace sapper::training

namespace sapper::api {

struct RatingRequest {
  std::vector<training::Attempt> attempts;
};
SAPPER_SHAPE(RatingRequest, attempts)

inline std::vector<int> rating_history_call(const RatingRequest& request) {
  return training::rating_history(request.attempts);
}

struct DrillHistory {
  int proof_size = 0;
  std::vector<training::DrillTry> tries;
};
SAPPER_SHAPE(DrillHistory, proof_size, tries)

struct StandingsRequest {
  std::vector<DrillHistory> drills;
  std::int64_t now_ms = 0;
};

void shape_of(auto& field, Of<StandingsRequest> auto& request) {
  field("drills", request.drills);
  field("now_ms", request.now_ms);
  field.limit("now_ms", request.now_ms, 0, training::max_time_ms);
}

inline std::vector<training::DrillStanding> drill_standings_call(const StandingsRequest& request) {
  std::vector<training::DrillStanding> standings;
  standings.reserve(request.drills.size());
  for (const auto& [proof_size, tries] : request.drills) {
    standings.push_back(training::standing_of(tries, proof_size, request.now_ms));
  }
  return standings;
}

}  // namespace sapper::api
