#include "sapper/analysis/time_spent.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "sapper/analysis/judge.hpp"
#include "sapper/game/playback.hpp"

namespace sapper {
namespace {

constexpr std::int64_t shortest_pause_ms = 500;
/// Each costs a search for a proof.
constexpr std::size_t most_pauses = 40;

/// The time from one change of the board to the next.
struct Stretch {
  /// Of the click that ended it.
  std::size_t event = 0;
  Click click;
  std::int64_t duration_ms = 0;
  int idle_clicks = 0;
};

std::vector<Stretch> stretches_of(const Replay& replay) {
  std::vector<Stretch> stretches;
  Playback playback(replay);
  std::int64_t since_ms = 0;
  int idle_clicks = 0;
  for (std::size_t event = 0; event < replay.events.size(); ++event) {
    const bool running = playback.started_ms().has_value();
    const auto [click, changed_board] = playback.apply(replay.events[event]);
    if (!click || !running) continue;
    if (changed_board) {
      stretches.push_back({event, *click, playback.time_ms() - since_ms, std::exchange(idle_clicks, 0)});
      since_ms = playback.time_ms();
    } else {
      ++idle_clicks;
    }
  }
  return stretches;
}

struct Pace {
  std::int64_t usual_ms = 0;
  /// A stretch that is longer than this is a pause.
  std::int64_t patience_ms = 0;
};

Pace pace_of(const std::vector<Stretch>& stretches) {
  std::vector<std::int64_t> durations(stretches.size());
  std::ranges::transform(stretches, durations.begin(), &Stretch::duration_ms);
  std::ranges::sort(durations, std::greater{});
  const std::int64_t usual_ms = durations[durations.size() / 2];
  const std::int64_t crowded_out_ms = durations.size() > most_pauses ? durations[most_pauses] : 0;
  return {usual_ms, std::max({2 * usual_ms, shortest_pause_ms, crowded_out_ms})};
}

std::int64_t& share_for_pause(TimeSpent& spent, const Hint& easiest) {
  if (easiest.status == HintStatus::guess) return spent.guess;
  if (easiest.status == HintStatus::finished) return spent.flagging;
  if (easiest.status != HintStatus::safe || easiest.grade > Grade::pair) return spent.harder;
  return easiest.grade == Grade::pair ? spent.pair : spent.basic;
}

}  // namespace

TimeSpent time_spent(const Replay& replay) {
  TimeSpent spent;
  const std::vector<Stretch> stretches = stretches_of(replay);
  if (stretches.empty()) return spent;
  const Pace pace = pace_of(stretches);
  Playback playback(replay);
  Judge judge(playback.game());
  std::size_t played = 0;
  for (const Stretch& stretch : stretches) {
    while (played < stretch.event) playback.apply(replay.events[played++]);
    judge.note_opened(playback.game().take_changes());
    std::int64_t steady_ms = stretch.duration_ms;
    if (steady_ms > pace.patience_ms && !replay.rules.cascade) {
      share_for_pause(spent, judge.hint(*stretch.click.cell)) += steady_ms - pace.usual_ms;
      steady_ms = pace.usual_ms;
    }
    const std::int64_t wasted_ms = steady_ms * stretch.idle_clicks / (stretch.idle_clicks + 1);
    spent.wasted += wasted_ms;
    (stretch.click.kind == ClickKind::right ? spent.flagging : spent.opening) += steady_ms - wasted_ms;
  }
  return spent;
}

}  // namespace sapper
