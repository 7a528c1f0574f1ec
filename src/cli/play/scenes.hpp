#pragma once

#include "cli/play/keeper.hpp"
#include "cli/play/screen.hpp"
#include "sapper/training/puzzle_search.hpp"

// Each of these has the screen until the player leaves it.

namespace sapper::cli {

/// Plays this game and those that follow it, until the player quits. `autoplay` is for the first.
void play_games(Screen& screen, Keeper& keeper, Sitting sitting, bool autoplay);

enum class WatchFrom { start, last_doubtful_move };

/// Returns a game if the player chooses to play on from some point.
std::optional<Sitting> watch_replay(Screen& screen, const Replay& replay, const std::string& player,
                                    WatchFrom from);

/// Each further puzzle takes the next seed.
void solve_puzzles(Screen& screen, training::PuzzleWish wish);

/// Returns the game to play next, unless the player goes back to `current`.
std::optional<Sitting> run_menu(Screen& screen, Shelf& shelf, const Sitting& current);

std::optional<Sitting> show_best_times(Screen& screen, Shelf& shelf);

}  // namespace sapper::cli
