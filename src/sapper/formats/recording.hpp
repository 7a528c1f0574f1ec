#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sapper/game/replay.hpp"

// What the readers of other programs' replays share.

namespace sapper {

struct Recording {
  Replay replay;
  /// Of the format, as its makers spell it.
  std::string version;

  /// Also sets the board.
  void set_layout(Layout layout);
  /// Makes room for about so many events.
  void expect_events(std::size_t count) { replay.events.reserve(std::min(count, Replay::max_events)); }
  /// A time that steps backwards, as in real files, is raised to that of the event before. Inlined,
  /// since a call for each event took a tenth of the time of `inspect`.
  [[gnu::always_inline]] Result<void> add(Event event) {
    if (replay.events.size() == Replay::max_events) return refuse_event_count(Replay::max_events);
    if (!replay.events.empty()) event.time_ms = std::max(event.time_ms, replay.events.back().time_ms);
    replay.events.emplace_back() = {event.time_ms, event.kind, event.x, event.y};
    return {};
  }
  /// Leaves out a time that no game can have been played at.
  void set_played_at(std::optional<std::int64_t> ms_since_1970);
  /// Takes a name of `mode_names`. A known board and a cheat mode become aids.
  void set_mode(std::string_view name);
};

namespace mode_names {
inline constexpr std::string_view classic = "classic";
inline constexpr std::string_view known_board = "upk";
inline constexpr std::string_view cheat = "cheat";
inline constexpr std::string_view density = "density";
inline constexpr std::string_view windows_7 = "windows-7";
inline constexpr std::string_view no_guess = "no-guess";
inline constexpr std::string_view lucky = "lucky";
/// A win by the classic rules that its own program would not vouch for.
inline constexpr std::string_view unofficial = "unofficial";
}  // namespace mode_names

/// The reverse of `set_mode`. Other formats have no word for an undo or a pause, so these count as cheating.
std::string_view mode_of(const Replay& replay);

/// A date and a time of day. Files do not name their zone, so it is taken as UTC.
struct ClockStamp {
  std::int64_t year = 0;
  std::int64_t month = 0;
  std::int64_t day = 0;
  std::int64_t hour = 0;
  std::int64_t minute = 0;
  std::int64_t second = 0;

  /// Reads Arbiter's "18.10.2022.20:15:35:6606", or "2021-05-23T17:55:44".
  static ClockStamp parse(std::string_view text);
  static ClockStamp at(std::int64_t ms_since_1970);
  /// Empty unless there is such a date.
  std::optional<std::int64_t> ms_since_1970() const;
};

/// For a variant that is known to exist, but of which no real file was at hand to test a reader.
Error unsupported_variant(std::string_view name);

}  // namespace sapper
