#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "sapper/board/geometry.hpp"
#include "sapper/board/names.hpp"

namespace sapper {

/// Named as in the community's RAWVF files. Touch and keys are recorded as the clicks they stand for.
enum class EventKind : std::uint8_t {
  move,
  left_down,
  left_up,
  right_down,
  right_up,
  middle_down,
  middle_up,
  shift_left_down,
  toggle_question_marks,  ///< Its position is meaningless.
  pre_flag,               ///< A flag that stood before the recording began.
  second_down,            ///< The second of left and right went down.
  left_change,            ///< Up if the button is held, else down.
  right_change,
  middle_change,
};

constexpr auto names_of(EventKind /*tag*/) {
  return std::array{"mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt", "pf", "cc", "l", "r", "m"};
}

struct Event {
  /// Never less than that of the event before. The origin is arbitrary, and time spent paused is left out.
  std::int64_t time_ms = 0;
  EventKind kind = EventKind::move;
  /// Pixels from the board's top left corner, at the replay's `cell_px`. May be off the board.
  int x = 0;
  int y = 0;

  bool operator==(const Event&) const = default;
};

/// The cell under an event, unless that is off the board.
constexpr std::optional<Cell> cell_under(const Event& event, Size size, int cell_px) {
  const Cell cell{event.x / cell_px, event.y / cell_px};
  // Division rounds -1 to 0, so the signs need a test of their own.
  if (event.x < 0 || event.y < 0 || !size.contains(cell)) return std::nullopt;
  return cell;
}

}  // namespace sapper
