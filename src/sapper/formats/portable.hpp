#pragma once

#include <string_view>

#include "sapper/game/replay.hpp"

namespace sapper {

/// What another program's format can say beyond moves and the presses and releases of three buttons.
struct Vocabulary {
  std::string_view format;
  int cell_px = 16;
  bool pre_flags = false;
  bool shift_clicks = false;
  bool question_mark_switch = false;
};

/// The same game in that vocabulary, under the community's plain mouse rules, and with the stated time in its
/// events. Both are played side by side, and a game that would come out differently is refused.
Result<Replay> portable(const Replay& replay, const Vocabulary& vocabulary);

}  // namespace sapper
