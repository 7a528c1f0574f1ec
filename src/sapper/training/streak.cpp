#include "sapper/training/streak.hpp"

#include <algorithm>

namespace sapper::training {
namespace {

constexpr std::chrono::days one_day(1);

/// Whether `date`, reached at `at_ms`, is the day after `last`, or would have been had the player stayed put.
bool follows(const DailyResult& last, Date date, std::int64_t at_ms) {
  if (date <= last.date + one_day) return true;
  const Date back_there = LocalTime{at_ms, last.begun.minutes_east}.date();
  const bool was_on_time = last.begun.date() == last.date;
  return was_on_time && at_ms > last.begun.at_ms && date <= last.date + 3 * one_day &&
         back_there <= last.date + one_day;
}

/// Wins without a break.
struct Run {
  Date first;
  DailyResult last;
  int length = 0;
  /// The next date that was played was lost, and followed at once.
  bool lost = false;
};

std::vector<Run> runs_of(const std::vector<DailyResult>& by_date) {
  std::vector<Run> runs;
  for (const DailyResult& result : by_date) {
    const bool goes_on =
        !runs.empty() && !runs.back().lost && follows(runs.back().last, result.date, result.begun.at_ms);
    if (!goes_on) runs.push_back({result.date});
    runs.back().last = result;
    runs.back().length += result.won ? 1 : 0;
    runs.back().lost = !result.won;
  }
  return runs;
}

}  // namespace

Date LocalTime::date() const {
  const std::chrono::milliseconds local =
      std::chrono::milliseconds(at_ms) + std::chrono::minutes(minutes_east);
  return Date(std::chrono::floor<std::chrono::days>(local));
}

Streak streak_of(std::vector<DailyResult> results, LocalTime now) {
  std::ranges::sort(results, {}, &DailyResult::date);
  std::vector<Run> runs = runs_of(results);
  if (runs.empty()) return {};
  Streak streak{.best = std::ranges::max(runs, {}, &Run::length).length};

  // Runs that lie ahead were played under a clock that was fast, unless all do: then it is slow now.
  const Date today = now.date();
  if (runs.front().first <= today) std::erase_if(runs, [&](const Run& run) { return run.first > today; });
  const bool alive = follows(runs.back().last, today, now.at_ms);
  if (runs.back().lost) return streak;
  if (alive) {
    streak.current = runs.back().length;
    streak.first = runs.back().first;
    streak.last = runs.back().last.date;
    runs.pop_back();
  }
  if (!runs.empty() && !runs.back().lost) streak.missed = runs.back().last.date + one_day;
  return streak;
}

}  // namespace sapper::training
