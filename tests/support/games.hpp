#pragma once

#include "sapper/game/playback.hpp"
#include "support/layouts.hpp"

namespace sapper::test {

inline void add_click(Replay& replay, std::int64_t time_ms, Cell cell,
                      EventKind down = EventKind::left_down) {
  const int half = replay.cell_px / 2;
  for (const EventKind kind : {down, static_cast<EventKind>(static_cast<int>(down) + 1)}) {
    replay.events.push_back(
        {time_ms, kind, cell.col * replay.cell_px + half, cell.row * replay.cell_px + half});
  }
}

/// Random input of every kind but `pre_flag`, some of it off the board. It seldom opens a mine.
inline Replay any_game(Random& random, bool switches_marks) {
  const Size size{2 + random.below(8), 2 + random.below(6)};
  Replay replay = replay_on(Layout(scatter_mines({size, 1 + random.below(size.area() / 3)}, {}, random)),
                            {random.below(2) == 0, static_cast<ChordStyle>(random.below(3))});
  replay.cell_px = 1 + random.below(300);
  replay.program = "Test";
  replay.player.bytes = "王 Zoë";
  Playback playback(replay);
  Event event{.time_ms = random.below(5000)};
  for (int count = 0; count < 300 && !playback.game().over(); ++count) {
    event.time_ms += random.below(50) == 0 ? 70'000 : random.below(150);
    event.kind = static_cast<EventKind>(random.below(3) == 0 ? 1 + random.below(2) : random.below(14));
    if (random.below(3) == 0) {
      event.x = random.below((size.width + 1) * replay.cell_px) - replay.cell_px / 2;
      event.y = random.below((size.height + 1) * replay.cell_px) - replay.cell_px / 2;
    }
    if (event.kind == EventKind::pre_flag ||
        (event.kind == EventKind::toggle_question_marks && !switches_marks)) {
      event.kind = EventKind::move;
    }
    const auto opened = playback.would_open(event);
    if (opened && replay.layout->is_mine(*opened) && random.below(10) > 0) continue;
    replay.events.push_back(event);
    playback.apply(event);
  }
  return replay;
}

}  // namespace sapper::test
