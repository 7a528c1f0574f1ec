#pragma once

#include <string>

#include "sapper/game/replay.hpp"

namespace sapper {

/// 32 hex digits made from the layout, the game time and the timed moves, so that one game has the same in
/// every format. Histories store it: never change what this returns.
std::string fingerprint(const Replay& replay);

}  // namespace sapper
