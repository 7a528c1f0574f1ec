#include "sapper/formats/recording.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

constexpr int first_year = 1970;
constexpr int last_year = 2200;

}  // namespace

void Recording::set_layout(Layout layout) {
  replay.board = layout.board();
  replay.layout = std::make_shared<const Layout>(std::move(layout));
}

void Recording::set_played_at(std::optional<std::int64_t> ms_since_1970) {
  if (ms_since_1970 > 0 && ms_since_1970 < ClockStamp{last_year, 1, 1}.ms_since_1970()) {
    replay.played_at_ms = ms_since_1970;
  }
}

void Recording::set_mode(std::string_view name) {
  if (same_word(name, mode_names::known_board)) {
    replay.aids.retry = true;
    replay.rules.start = Start::any;
  } else if (same_word(name, mode_names::cheat)) {
    replay.aids.hint = true;
  } else if (!same_word(name, mode_names::classic)) {
    replay.mode = lower_case(name);
  }
}

std::string_view mode_of(const Replay& replay) {
  if (replay.aids.hint || replay.aids.undo || replay.aids.pause) return mode_names::cheat;
  if (replay.aids.retry) return mode_names::known_board;
  if (replay.rules.guesses != GuessRule::classic) return mode_names::lucky;
  if (replay.rules.has_comforts() || replay.rules.max_number < Deal::no_cap ||
      (replay.origin && replay.origin->practice.any())) {
    return mode_names::unofficial;
  }
  if (replay.origin && replay.origin->no_guess) return mode_names::no_guess;
  return replay.mode.empty() ? mode_names::classic : std::string_view(replay.mode);
}

ClockStamp ClockStamp::parse(std::string_view text) {
  std::array<std::int64_t, 6> parts{};
  for (std::int64_t& part : parts) {
    const std::size_t end = std::min(text.find_first_of(".:-/T +Z"), text.size());
    // A stamp may stop after the day, or the minute.
    part = text.empty() && &part > &parts[2] ? 0 : whole_number_of(text.substr(0, end)).value_or(-1);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  if (parts[0] < first_year) std::swap(parts[0], parts[2]);
  return {parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]};
}

ClockStamp ClockStamp::at(std::int64_t ms_since_1970) {
  using namespace std::chrono;
  const sys_seconds moment{seconds(ms_since_1970 / 1000)};
  const year_month_day date(floor<days>(moment));
  const hh_mm_ss time(moment - floor<days>(moment));
  return {int{date.year()},     unsigned{date.month()}, unsigned{date.day()},
          time.hours().count(), time.minutes().count(), time.seconds().count()};
}

std::optional<std::int64_t> ClockStamp::ms_since_1970() const {
  const auto within = [](std::int64_t value, int min, int max) { return value >= min && value <= max; };
  if (!within(year, first_year, last_year) || !within(month, 1, 12) || !within(day, 1, 31) ||
      !within(hour, 0, 23) || !within(minute, 0, 59) || !within(second, 0, 59)) {
    return std::nullopt;
  }
  const auto date =
      std::chrono::year(static_cast<int>(year)) / static_cast<int>(month) / static_cast<int>(day);
  if (!date.ok()) return std::nullopt;
  const std::int64_t days = std::chrono::sys_days(date).time_since_epoch().count();
  return (((days * 24 + hour) * 60 + minute) * 60 + second) * 1000;
}

Error unsupported_variant(std::string_view name) {
  return {"unsupported-variant", "Sapper does not read " + std::string(name) + ".", {}};
}

}  // namespace sapper
