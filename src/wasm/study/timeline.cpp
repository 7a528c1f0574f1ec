// What the viewer needs of every event. web/src/viewer/timeline.ts is the other side.

#include <algorithm>
#include <vector>

#include "json/replay_file.hpp"
#include "sapper/analysis/solved_bbbv.hpp"
#include "sapper/game/playback.hpp"
#include "wasm/bridge.hpp"

namespace sapper::wasm {
namespace {

/// The page reads these as one array of doubles.
struct TimelineRow {
  double time_ms = 0;  ///< On the game clock.
  double x = 0;        ///< In cells.
  double y = 0;
  double solved_bbbv = 0;
  double effective_clicks = 0;
  double changed_board = 0;
  double button_held = 0;
};

std::vector<TimelineRow> timeline_of(const Replay& replay) {
  Playback playback(replay);
  SolvedBbbv solved(*replay.layout, replay.rules);
  std::vector<TimelineRow> rows;
  TimelineRow row;
  for (const Event& event : replay.events) {
    if (playback.game().over()) break;
    const bool changed = playback.apply(event).changed_board;
    row.time_ms = static_cast<double>(event.time_ms);
    if (event.kind != EventKind::toggle_question_marks) {
      row.x = static_cast<double>(event.x) / replay.cell_px;
      row.y = static_cast<double>(event.y) / replay.cell_px;
    }
    if (changed) {
      row.solved_bbbv = solved.update(playback.game().opened(), playback.game().take_changes());
      row.effective_clicks = playback.effective_clicks().total();
    }
    const Mouse& mouse = playback.mouse();
    row.changed_board = changed ? 1 : 0;
    row.button_held = mouse.left_held() || mouse.right_held() || mouse.middle_held() ? 1 : 0;
    rows.push_back(row);
  }
  const double start_ms = playback.started_ms() ? static_cast<double>(*playback.started_ms()) : row.time_ms;
  for (TimelineRow& each : rows) each.time_ms -= start_ms;
  return rows;
}

}  // namespace

SAPPER_CALL(timeline) {
  const auto replay = read_replay_file(bytes_in());
  if (!replay) return std::unexpected(replay.error());
  if (!replay->layout) return refuse_undealt();
  const std::vector<TimelineRow> rows = timeline_of(*replay);
  bytes_out({reinterpret_cast<const char*>(rows.data()), rows.size() * sizeof(TimelineRow)});
  return Json::object();
}

}  // namespace sapper::wasm
