#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "json/fields.hpp"
#include "sapper/formats/limits.hpp"
#include "sapper/game/replay.hpp"

// Sapper's own replay, the `.sapper` file. docs/replay-file.md describes it.

namespace sapper {

inline constexpr int replay_file_version = 1;

std::string write_replay_file(const Replay& replay);

/// What a reader is willing to spend on one file. Both are checked before the work is done.
struct ReplayLimits {
  int cells = Size::max_side * Size::max_side;
  std::size_t events = Replay::max_events;
};

/// A huge board that is stored by its seed is dealt again here.
Result<Replay> read_replay_file(std::string_view text, ReplayLimits limits = {});

/// All of the file but the layout and the events. It is also how the page asks for a new game.
Json replay_header_json(const Replay& replay);
Replay read_replay_header(Fields& fields);

void to_json(Json& json, const Rules& rules);
Origin read_origin(Fields& fields);

}  // namespace sapper
