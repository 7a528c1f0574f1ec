#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "sapper/game/replay.hpp"

namespace sapper::server {

enum class Mode { classic, no_guess };

constexpr auto names_of(Mode /*tag*/) { return std::array{"classic", "no-guess"}; }

/// What a ranked game's events come to.
struct Score {
  std::int64_t time_ms = 0;
  int bbbv = 0;
  int clicks = 0;
  bool flagless = false;
  /// As the replay states it: events cannot prove it.
  Device device = Device::mouse;
};

/// Why a game is not ranked, in the order in which they are checked.
enum class Reason { not_won, assisted, wrong_start, time_mismatch, low_bbbv, held };

constexpr auto names_of(Reason /*tag*/) {
  return std::array{"not-won", "assisted", "wrong-start", "time-mismatch", "low-3bv", "held"};
}

struct Judgement {
  Score score;
  /// Empty if the game ranks.
  std::optional<Reason> reason;
  /// The reason as a sentence.
  std::string message;
};

/// What only the server that dealt a board knows of its game.
struct Witness {
  Cell first;
  /// From the deal to the arrival of the replay.
  std::int64_t interval_ms = 0;
  std::int64_t tolerance_ms = 0;
};

/// Drops all that a replay says of itself which would change how it plays or is timed.
void impose_ranked_rules(Replay& replay);

/// Plays a replay of the level's board, which must have its layout.
Judgement judge(const Replay& replay, Level level, const std::optional<Witness>& witness);

}  // namespace sapper::server
