#pragma once

#include "json/board_json.hpp"
#include "sapper/training/schedule.hpp"
#include "sapper/training/streak.hpp"

namespace sapper::training {

void shape_of(auto& field, Of<DailyBoard> auto& daily) {
  field.merge(daily.deal.board);
  field("seed", Seed{daily.deal.seed});
  field("first", daily.deal.first);
  field("grade", daily.board.grade);
  field("layout", [&] { return daily.board.layout.rows(); });
}

void shape_of(auto& field, Of<LocalTime> auto& time) {
  field("at_ms", time.at_ms);
  field.limit("at_ms", time.at_ms, 0, max_time_ms);
  field("minutes_east", time.minutes_east);
}

void shape_of(auto& field, Of<Streak> auto& streak) {
  field("current", streak.current);
  field("best", streak.best);
  const auto spelled = [](std::optional<Date> date) {
    return only_if(date.has_value(), to_string(date.value_or(Date{})));
  };
  field("missed", spelled(streak.missed));
  field("first", spelled(streak.first));
  field("last", spelled(streak.last));
}

}  // namespace sapper::training

namespace sapper::api {

struct DailyRequest {
  /// YYYY-MM-DD.
  std::string date;
};
SAPPER_SHAPE(DailyRequest, date)

inline Result<training::DailyBoard> daily_call(const DailyRequest& request) {
  const auto date = training::parse_date(request.date);
  if (!date) return std::unexpected(date.error());
  return training::daily_board(*date);
}

struct FirstTry {
  std::string date;
  bool won = false;
  training::LocalTime begun;
};
SAPPER_SHAPE(FirstTry, date, won, begun)

struct StreakRequest {
  std::vector<FirstTry> results;
  training::LocalTime now;
};
SAPPER_SHAPE(StreakRequest, results, now)

inline Result<training::Streak> daily_streak_call(const StreakRequest& request) {
  std::vector<training::DailyResult> results;
  for (const FirstTry& result : request.results) {
    const auto date = training::parse_date(result.date);
    if (!date) return std::unexpected(date.error());
    results.push_back({*date, result.won, result.begun});
  }
  return training::streak_of(std::move(results), request.now);
}

}  // namespace sapper::api
