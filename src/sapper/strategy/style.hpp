#pragma once

#include "sapper/strategy/move.hpp"

namespace sapper::strategy {

/// The safety margin that the networks are fitted with, and that every reply keeps to.
inline constexpr int usual_safety_margin = 140;

/// How much a player thinks before a guess. Margins are in thousandths of the leader's chance to win.
struct Style {
  /// Whether a 50/50 that nothing can ever decide is taken at once.
  int coin_flips = 1;
  /// Endgames of up to this many layouts are searched, within this many thousand steps.
  int endgame_layouts = 0;
  int endgame_kilosteps = 0;
  /// The live cells that the search tries at its root, and at each later guess.
  int endgame_root_width = 0;
  int endgame_width = 0;
  /// The most promising cells, whose every number is looked at. With none, the safest cell is taken.
  int candidates = 0;
  int candidate_margin = 0;
  /// The best of those, which are followed one move further, and the guesses tried for that move.
  int finalists = 0;
  int finalist_margin = 0;
  int replies = 0;
  /// The best of the finalists, which are followed for a third move.
  int leaders = 0;
  int leader_margin = 0;
  /// How much less safe than the safest cell a candidate may be, in thousandths.
  int safety_margin = usual_safety_margin;
  /// Whether positions are valued by the pattern network.
  int patterns = 0;
};

constexpr Style style_of(Effort effort, Board board) {
  constexpr Style fast{.endgame_layouts = 700,
                       .endgame_kilosteps = 100,
                       .endgame_root_width = 32,
                       .endgame_width = 2,
                       .candidates = 3,
                       .candidate_margin = 25};
  constexpr Style strong{.endgame_layouts = 20'000,
                         .endgame_kilosteps = 8'000,
                         .endgame_root_width = 32,
                         .endgame_width = 3,
                         .candidates = 12,
                         .candidate_margin = 70,
                         .finalists = 4,
                         .finalist_margin = 40,
                         .replies = 3,
                         .leaders = 3,
                         .leader_margin = 15,
                         .safety_margin = 200,
                         .patterns = 1};
  // A game on a small board has few guesses, so each can be given more thought. Patterns win no more there.
  constexpr int largest_small_board = 256;
  constexpr Style strong_on_small_board{.endgame_layouts = 20'000,
                                        .endgame_kilosteps = 8'000,
                                        .endgame_root_width = 32,
                                        .endgame_width = 4,
                                        .candidates = 16,
                                        .candidate_margin = 90,
                                        .finalists = 6,
                                        .finalist_margin = 50,
                                        .replies = 3,
                                        .leaders = 4,
                                        .leader_margin = 25,
                                        .safety_margin = 200};
  if (effort == Effort::fast) return fast;
  return board.size.area() <= largest_small_board ? strong_on_small_board : strong;
}

}  // namespace sapper::strategy
