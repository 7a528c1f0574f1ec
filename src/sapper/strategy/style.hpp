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
};

constexpr Style style_of(Effort effort, Board board) {
  if (effort == Effort::fast) return {1, 100, 20, 6, 3, 4, 15};
  // A game on a small board has few guesses, so each can be given more thought.
  if (board.size.area() <= 256) return {1, 20000, 8000, 12, 4, 16, 90, 6, 50, 3, 4, 25, 200};
  return {1, 20000, 8000, 8, 3, 12, 70, 4, 40, 3, 3, 15, 200};
}

}  // namespace sapper::strategy
