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
  /// Set if the mines must move for that. If they can be counted, it is drawn uniformly from all that agree
  /// with the position and give the move its fate, so the solver's odds stay exact.
  std::optional<Layout> layout;
  /// The move opens a mine, and neither a layout that spares it nor a proof that there is none could be
  /// found. The move should then not be made.
  bool undecided = false;
};

/// For a move that opens these covered cells at once, in a whole position of `layout`. `seed` decides the
/// draw. Where the layouts are too many to count, a guess counts as forced, and is given any one layout that
/// spares it.
GuessRuling rule_on(GuessRule rule, const Position& position, const Layout& layout,
                    std::span<const Cell> cells, std::uint64_t seed);

/// Applies a game's guess rule to the move that is about to open these cells. The protected first click is no
/// guess. If the mines must move, the game gets the new layout, and the ruling does not hold it.
GuessRuling umpire_move(Game& game, std::span<const Cell> cells, std::uint64_t seed);

/// Whether opening these covered cells is a guess, and a forced one. False if the solver's budget runs out.
bool is_forced_guess(const Position& position, std::span<const Cell> cells);

/// `umpire_move` for `Session::set_umpire`. It notes forgiven and punished guesses in the replay, and moves
/// an undecided click off the board, so that it opens nothing.
void umpire_event(Replay& replay, Playback& playback, std::size_t event);

}  // namespace sapper
