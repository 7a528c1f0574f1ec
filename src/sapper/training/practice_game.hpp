#pragma once

#include "sapper/board/random.hpp"
#include "sapper/game/game.hpp"
#include "sapper/solver/knowledge.hpp"

namespace sapper::training {

/// The points of a game at which a puzzle may be found.
enum class Moment {
  flowing,        ///< A single number shows a safe cell.
  singles_stall,  ///< None does.
  pairs_stall,    ///< No pair does either.
};

/// A random game, played by the easiest reasoning that works. Its player is lucky: a guess never loses.
class PracticeGame {
 public:
  PracticeGame(Board board, Random& random);

  /// Plays on to the next such moment. False once the game is over.
  bool play_until(Moment moment);

  const Game& game() const { return game_; }

 private:
  void take_turn();
  void open_found_cells();
  /// Settles what the exact odds prove safe, or else guesses.
  void think_hard();

  Game game_;
  counting::Knowledge knowledge_;
  Moment now_ = Moment::flowing;
};

}  // namespace sapper::training
