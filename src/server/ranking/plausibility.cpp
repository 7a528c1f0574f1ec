#include "server/ranking/plausibility.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sapper::server {
namespace {

// Among the public sample replays the best rate is 8.8 3BV/s, the shortest win of two clicks takes 515 ms,
// and the quickest ten clicks take 910 ms.
constexpr int max_bbbv_per_second = 15;
constexpr int reaction_ms = 200;
constexpr std::size_t burst_clicks = 10;
constexpr int min_burst_ms = 300;

constexpr double least_luck = 1e-4;

double ways_to_choose(int from, int chosen) {
  double ways = chosen > from ? 0 : 1;
  for (int i = 0; i < std::min(chosen, from); ++i) ways = ways * (from - i) / (i + 1);
  return ways;
}

void count_early_flags(Conduct& conduct, const Layout& layout) {
  for_each_cell(layout.size().bounds(), [&](Cell cell) {
    if (conduct.end.game()[cell] != Tile::flag) return;
    ++conduct.early_flags;
    conduct.early_flags_on_mines += layout.is_mine(cell) ? 1 : 0;
  });
}

}  // namespace

Conduct watch(const Replay& replay) {
  Conduct conduct{Playback(replay)};
  Playback& playback = conduct.end;
  for (const Event& event : replay.events) {
    if (!conduct.first) {
      conduct.first = playback.would_open(event);
      if (conduct.first) count_early_flags(conduct, *replay.layout);
    }
    const int opened = playback.game().opened_count();
    playback.apply(event);
    if (playback.game().opened_count() > opened) conduct.openings_ms.push_back(event.time_ms);
  }
  return conduct;
}

bool flagged_beyond_luck(const Conduct& conduct) {
  // The hypergeometric tail, over all cells but the first, which is safe.
  const Board board = conduct.end.game().board();
  const int flags = conduct.early_flags;
  double as_lucky = 0;
  for (int right = conduct.early_flags_on_mines; right <= std::min(flags, board.mines); ++right) {
    as_lucky += ways_to_choose(board.mines, right) * ways_to_choose(board.safe_cells() - 1, flags - right);
  }
  return as_lucky < least_luck * ways_to_choose(board.size.area() - 1, flags);
}

std::optional<std::string> inhuman_feat(const Conduct& conduct, int timed_bbbv) {
  if (std::int64_t{timed_bbbv} * 1000 > max_bbbv_per_second * (conduct.end.time_ms() - reaction_ms)) {
    return fmt::format("A win faster than {} 3BV/s, after {} ms to react,", max_bbbv_per_second, reaction_ms);
  }
  const std::vector<std::int64_t>& times = conduct.openings_ms;
  for (std::size_t end = burst_clicks; end <= times.size(); ++end) {
    if (times[end - 1] - times[end - burst_clicks] < min_burst_ms) {
      return fmt::format("A win in which {} clicks open cells within {} ms", burst_clicks, min_burst_ms);
    }
  }
  return std::nullopt;
}

}  // namespace sapper::server
