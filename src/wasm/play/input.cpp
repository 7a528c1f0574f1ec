// What runs for every input event and frame: plain numbers in and out. Times are doubles, which hold whole
// milliseconds exactly and are JavaScript's own numbers.

#include <array>

#include "wasm/bridge.hpp"
#include "wasm/play/session.hpp"

namespace sapper::wasm {
namespace {

std::int64_t whole(double number) { return static_cast<std::int64_t>(number); }

template <class... Numbers>
const double* send_numbers(Numbers... numbers) {
  static std::array<double, sizeof...(Numbers)> sent;
  sent = {static_cast<double>(numbers)...};
  return sent.data();
}

const double* send_rect(Rect rect) { return send_numbers(rect.left, rect.top, rect.right, rect.bottom); }

}  // namespace

SAPPER_EXPORT(pointer) void pointer(EventKind kind, int x, int y, double time_ms) {
  session().pointer({whole(time_ms), kind, x, y});
}

SAPPER_EXPORT(act) void act(Action action, int col, int row, double time_ms) {
  session().act(action, {col, row}, whole(time_ms));
}

SAPPER_EXPORT(release_buttons) void release_buttons(double time_ms) {
  session().release_buttons(whole(time_ms));
}

SAPPER_EXPORT(set_question_marks) void set_question_marks(bool on, double time_ms) {
  session().set_question_marks(on, whole(time_ms));
}

SAPPER_EXPORT(set_device) void set_device(Device device) { session().set_device(device); }

SAPPER_EXPORT(work) bool work(double cells) { return session().work(whole(cells)); }

SAPPER_EXPORT(seek) void seek(std::size_t events) { session().seek(events); }

SAPPER_EXPORT(tiles) const Tile* tiles() { return session().playback().game().tiles().data(); }

SAPPER_EXPORT(take_changes) const double* take_changes() { return send_rect(session().take_changes()); }

SAPPER_EXPORT(pressed) const double* pressed() {
  const Playback& playback = session().playback();
  return send_rect(playback.mouse().pressed(playback.game()));
}

/// In the order that `status()` in web/src/engine/game.ts reads.
SAPPER_EXPORT(status) const double* status() {
  const Playback& playback = session().playback();
  const Game& game = playback.game();
  const auto& events = session().replay().events;
  const Cell awaited = session().awaited_cell().value_or(Cell{-1, -1});
  return send_numbers(static_cast<int>(game.phase()), game.mines_left(), game.opened_count(),
                      playback.started_ms().value_or(0), playback.time_ms(),
                      events.empty() ? 0 : events.back().time_ms, events.size(), session().events_played(),
                      awaited.col, awaited.row, playback.clicks().left, playback.clicks().right,
                      playback.clicks().chord, playback.flagless(), session().full());
}

}  // namespace sapper::wasm
