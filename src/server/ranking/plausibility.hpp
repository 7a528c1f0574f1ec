#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sapper/game/playback.hpp"

// Whether a person who did not know the board could have played a game.

namespace sapper::server {

/// How a game was played.
struct Conduct {
  Playback end;
  std::optional<Cell> first;
  /// The flags that stood at the first click.
  int early_flags = 0;
  int early_flags_on_mines = 0;
  /// The times of the clicks that opened cells.
  std::vector<std::int64_t> openings_ms;
};

/// The replay must have its layout.
Conduct watch(const Replay& replay);

/// Some players flag at random before they start, and a few of those flags are right.
bool flagged_beyond_luck(const Conduct& conduct);

/// What no hand could have done, as the subject of a sentence. `timed_bbbv` is the work after the first
/// click.
std::optional<std::string> inhuman_feat(const Conduct& conduct, int timed_bbbv);

}  // namespace sapper::server
