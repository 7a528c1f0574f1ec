#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "sapper/game/ranked.hpp"
#include "server/ranking/record.hpp"

namespace sapper::server {

enum class Mode { classic, no_guess };

constexpr auto names_of(Mode /*tag*/) { return std::array{"classic", "no-guess"}; }

/// A board of less 3BV is too simple to rank.
int min_bbbv(Level level);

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
enum class Objection {
  not_won,
  assisted,
  guess_rule,
  wrong_start,
  wrong_guesses,
  flagged_early,
  time_mismatch,
  low_bbbv,
  held
};

constexpr auto names_of(Objection /*tag*/) {
  return std::array{"not-won",       "assisted",      "guess-rule", "wrong-start", "wrong-guesses",
                    "flagged-early", "time-mismatch", "low-3bv",    "held"};
}

/// Why a game waits for the operator.
enum class Hold { speed, outage };

constexpr auto names_of(Hold /*tag*/) { return std::array{"speed", "outage"}; }

/// Whether a game ranks.
struct Adjudication {
  Score score;
  /// Empty if the game ranks.
  std::optional<Objection> objection;
  /// The objection as a sentence.
  std::string message;
  std::optional<Hold> held_for;
};

/// What only the server that dealt a board knows of its game.
struct Witness {
  Cell first;
  /// From the deal to the arrival of the replay.
  std::int64_t interval_ms = 0;
  std::int64_t tolerance_ms = 0;
  /// From the deal to the start of this server's process; negative if it has run throughout.
  std::int64_t absence_ms = -1;
  std::span<const Guess> guesses;
};

/// Drops all that a replay says of itself which would change how it plays or is timed. Guess rules and
/// comforts change neither once the game is over, and stay for `adjudicate` to see.
void impose_ranked_rules(Replay& replay);

/// Plays a replay of the level's board, which must have its layout.
Adjudication adjudicate(const Replay& replay, Level level, const std::optional<Witness>& witness);

}  // namespace sapper::server
