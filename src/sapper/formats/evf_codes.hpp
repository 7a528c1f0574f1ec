#pragma once

#include <array>

#include "sapper/game/event.hpp"

namespace sapper::evf {

inline constexpr int latest_version = 4;

// The bits of the summary byte.
inline constexpr int won = 0x80;
inline constexpr int official = 0x40;
inline constexpr int fair = 0x20;
inline constexpr int flagless = 0x10;
inline constexpr int converted = 0x08;

/// A bit of the settings byte. The standard says that it means "off", but real files set it for "on".
inline constexpr int question_marks = 0x80;

/// The pointer events, for codes from 1.
inline constexpr std::array kinds{EventKind::move,        EventKind::left_down,    EventKind::left_up,
                                  EventKind::right_down,  EventKind::right_up,     EventKind::middle_down,
                                  EventKind::middle_up,   EventKind::pre_flag,     EventKind::second_down,
                                  EventKind::left_change, EventKind::right_change, EventKind::middle_change};
inline constexpr int end_of_events = 0;
/// In version 4. Before it, this ends a file that has no checksum.
inline constexpr int pause = 255;

}  // namespace sapper::evf
