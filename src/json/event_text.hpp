#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sapper/board/error.hpp"
#include "sapper/game/event.hpp"

// A replay's events as one string: "0 lc 8 8;90 lr 0 0;". Time, x and y are steps from the event before.
// Steps compress well in links, and one string parses far faster than thousands of JSON arrays.

namespace sapper {

/// About 280 years; sums and differences of such times stay exact in JavaScript.
inline constexpr std::int64_t max_time_ms = std::int64_t{1} << 43;

std::string write_event_text(const std::vector<Event>& events);
Result<std::vector<Event>> read_event_text(std::string_view text, std::size_t max_events);

}  // namespace sapper
