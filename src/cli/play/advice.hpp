#pragma once

#include <deque>

#include "cli/play/board_view.hpp"
#include "sapper/game/session.hpp"
#include "sapper/generator/no_guess.hpp"
#include "sapper/solver/proof.hpp"

// What the solver says of a game, as notes. A large board is studied only around the cursor.

namespace sapper::cli {

/// Set if the solver cannot help with this game.
std::optional<Note> no_help_for(const Game& game);

/// A sentence a note.
std::vector<Note> proof_notes(const std::vector<ProofStep>& steps);

/// Whether there is a safe move, then where to look, and then why.
Notes hint_notes(const Game& game, Cell cursor);

Note best_guess_note(const Game& game, bool no_guess, Cell cursor, const Progress& progress);

ShownOdds odds_around(const Game& game, Cell cursor);

struct PlannedMove {
  Action action = Action::dig;
  Cell cell;
  /// Set for a guess; NaN if it is not known.
  std::optional<double> risk;
};

/// What the strong player does next, nearest first. Empty if it sees nothing to do.
std::deque<PlannedMove> plan_moves(const Game& game, Cell cursor);

}  // namespace sapper::cli
