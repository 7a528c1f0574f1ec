#pragma once

#include "api/replay_request.hpp"
#include "sapper/analysis/solved_bbbv.hpp"
#include "sapper/game/playback.hpp"

namespace sapper::api {

/// The state after each event of a replay, for the viewer.
struct TimelineColumns {
  Doubles time_ms;  ///< On the game clock.
  Doubles x;        ///< In cells.
  Doubles y;
  Doubles solved_bbbv;
  Doubles effective_clicks;
  Doubles changed_board;
  Doubles button_held;
};
SAPPER_SHAPE(TimelineColumns, time_ms, x, y, solved_bbbv, effective_clicks, changed_board, button_held)

inline Result<TimelineColumns> timeline_call(const ReplayRequest& request) {
  const auto replay = request.read_dealt();
  if (!replay) return std::unexpected(replay.error());
  Playback playback(*replay);
  SolvedBbbv solved(*replay->layout, replay->rules);
  TimelineColumns columns;
  Event pointer;
  int solved_bbbv = 0;
  int effective_clicks = 0;
  for (const Event& event : replay->events) {
    if (playback.game().over()) break;
    const bool changed = playback.apply(event).changed_board;
    if (event.kind != EventKind::toggle_question_marks) pointer = event;
    if (changed) {
      solved_bbbv = solved.update(playback.game().opened(), playback.game().take_changes());
      effective_clicks = playback.effective_clicks().total();
    }
    const Mouse& mouse = playback.mouse();
    columns.time_ms.values.push_back(static_cast<double>(event.time_ms));
    columns.x.values.push_back(static_cast<double>(pointer.x) / replay->cell_px);
    columns.y.values.push_back(static_cast<double>(pointer.y) / replay->cell_px);
    columns.solved_bbbv.values.push_back(solved_bbbv);
    columns.effective_clicks.values.push_back(effective_clicks);
    columns.changed_board.values.push_back(changed ? 1 : 0);
    columns.button_held.values.push_back(mouse.left_held() || mouse.right_held() || mouse.middle_held() ? 1
                                                                                                        : 0);
  }
  std::vector<double>& times = columns.time_ms.values;
  const double last_ms = times.empty() ? 0 : times.back();
  const double start_ms = playback.started_ms() ? static_cast<double>(*playback.started_ms()) : last_ms;
  for (double& time : times) time -= start_ms;
  return columns;
}

}  // namespace sapper::api
