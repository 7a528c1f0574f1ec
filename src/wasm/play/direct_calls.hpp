#pragma once

#include "json/board_json.hpp"
#include "sapper/game/overview.hpp"
#include "sapper/game/session.hpp"

// What runs for every input event and frame, without JSON. A direct call takes the game and up to four
// numbers. It returns nothing, a number, an address, or a struct whose shape is all numbers. Enums cross as
// their values.

namespace sapper {

constexpr auto names_of(Action /*tag*/) { return std::array{"dig", "flag"}; }

}  // namespace sapper

namespace sapper::wasm::direct {

inline void pointer(Session& session, EventKind kind, int x, int y, std::int64_t time_ms) {
  session.pointer({time_ms, kind, x, y});
}

inline void act(Session& session, Action action, int col, int row, std::int64_t time_ms) {
  session.act(action, {col, row}, time_ms);
}

inline void release_buttons(Session& session, std::int64_t time_ms) { session.release_buttons(time_ms); }

inline void set_question_marks(Session& session, bool on, std::int64_t time_ms) {
  session.set_question_marks(on, time_ms);
}

inline void set_device(Session& session, Device device) { session.set_device(device); }

inline bool work(Session& session, std::int64_t cells) { return session.work(cells); }

inline void seek(Session& session, std::size_t events) { session.seek(events); }

inline const Tile* tiles(Session& session) { return session.playback().game().tiles().data(); }

inline Rect take_changes(Session& session) { return session.take_changes(); }

inline Rect pressed(Session& session) {
  return session.playback().mouse().pressed(session.playback().game());
}

struct StatusNumbers {
  const Session* session = nullptr;
};

void shape_of(auto& field, Of<StatusNumbers> auto& status) {
  const auto playback = [&]() -> const Playback& { return status.session->playback(); };
  const auto events = [&]() -> const std::vector<Event>& { return status.session->replay().events; };
  const auto awaited = [&] { return status.session->awaited_cell().value_or(Cell{-1, -1}); };
  field("phase", [&] { return playback().game().phase(); });
  field("mines_left", [&] { return playback().game().mines_left(); });
  field("opened_cells", [&] { return playback().game().opened_count(); });
  field("started_ms", [&] { return playback().started_ms().value_or(0); });
  field("time_ms", [&] { return playback().time_ms(); });
  field("last_event_ms", [&] { return events().empty() ? 0 : events().back().time_ms; });
  field("events", [&] { return events().size(); });
  field("events_played", [&] { return status.session->events_played(); });
  field("awaited_col", [&] { return awaited().col; });
  field("awaited_row", [&] { return awaited().row; });
  field("left", [&] { return playback().clicks().left; });
  field("right", [&] { return playback().clicks().right; });
  field("chord", [&] { return playback().clicks().chord; });
  field("flagless", [&] { return playback().flagless(); });
  field("full", [&] { return status.session->full(); });
}

inline StatusNumbers status(Session& session) { return {&session}; }

/// Made at the first use, since only large boards need one. An instance keeps to one size of board.
inline Overview& overview(const Session& session) {
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): a module has one thread.
  static Overview made(session.replay().board.size);
  return made;
}

inline void overview_invalidate(Session& session, int left, int top, int right, int bottom) {
  overview(session).invalidate({left, top, right, bottom});
}

inline bool overview_up_to_date(Session& session) { return overview(session).up_to_date(); }

inline Rect overview_refresh_patch(Session& session) {
  return overview(session).refresh_patch(session.playback().game().tiles());
}

inline int overview_width(Session& session, int level) { return overview(session).size(level).width; }

inline int overview_height(Session& session, int level) { return overview(session).size(level).height; }

inline const Overview::Shares* overview_blocks(Session& session, int level) {
  return overview(session).blocks(level).data();
}

inline double cleared(Session& session) { return share_cleared(session.playback().game()); }

template <class Visitor>
void calls(Visitor& call) {
  call("pointer", pointer);
  call("act", act);
  call("work", work);
  call("status", status);
  call("tiles", tiles);
  call("take_changes", take_changes);
  call("pressed", pressed);
  call("release_buttons", release_buttons);
  call("set_question_marks", set_question_marks);
  call("set_device", set_device);
  call("seek", seek);
  call("share_cleared", cleared);
  call("overview_invalidate", overview_invalidate);
  call("overview_up_to_date", overview_up_to_date);
  call("overview_refresh_patch", overview_refresh_patch);
  call("overview_width", overview_width);
  call("overview_height", overview_height);
  call("overview_blocks", overview_blocks);
}

}  // namespace sapper::wasm::direct
