#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "sapper/game/playback.hpp"

// The guess rules. They only ever swap the layout for another that agrees with all that has been shown, so
// the last layout of a game plays the whole of it again.

namespace sapper {

struct GuessRuling {
  Fate fate = Fate::unruled;
  /// Unless unruled: a cell that was guessed.
  Cell guess;
  /// Set if the mines must move for that. It is drawn uniformly from all that agree with the position and
  /// give the move its fate, so the solver's odds stay exact.
  std::optional<Layout> layout;
};

/// For a move that opens these covered cells at once, in a whole position of `layout`. `seed` decides the
/// draw. Where the solver's budget runs out, a guess counts as forced, and only the mines near it are drawn
/// again.
GuessRuling rule_on(GuessRule rule, const Position& position, const Layout& layout,
                    std::span<const Cell> cells, std::uint64_t seed);

/// Whether opening these covered cells is a guess, and a forced one. False if the solver's budget runs out.
bool is_forced_guess(const Position& position, std::span<const Cell> cells);

/// For `Session::set_umpire`. It notes forgiven and punished guesses in the replay.
void umpire_event(Replay& replay, Playback& playback, std::size_t event);

}  // namespace sapper
