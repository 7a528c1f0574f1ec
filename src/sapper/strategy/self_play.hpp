#pragma once

#include <cstdint>
#include <string>

#include "sapper/strategy/opening_book.hpp"

namespace sapper::strategy {

/// Opens a cell that the scene does not know to be safe. False if it is a mine.
bool open_guess(Scene& scene, const Layout& layout, counting::Spot spot);

/// Opens every cell that can be proven safe, and those that they prove, until the game is won or stuck.
Standing open_proven(Scene& scene, const Layout& layout);

struct PlayedGame {
  bool won = false;
  /// Apart from the first cell.
  int guesses = 0;
  /// A hash of the guesses, which decide all other moves.
  std::uint64_t signature = 0;
};

/// Plays whole games with the same moves as `choose_move`, without starting afresh at each. The layout is
/// read only to answer an opened cell. For several threads, give each a copy: they share an `OpeningBook`.
class SelfPlay {
 public:
  explicit SelfPlay(const Style& style) : player_(style) {}

  PlayedGame play(const Layout& layout, Cell first);

 private:
  Position untouched_;
  Scene scene_;
  OpeningBook player_;
};

struct Signature {
  int games = 0;
  int wins = 0;
  std::uint64_t hash = 0;

  std::string text() const { return std::to_string(hash); }
};

/// Plays fixed games at every level, start and effort. A change that is meant only for speed must leave the
/// result alone, and it is the same on every platform.
Signature play_signature_games();

}  // namespace sapper::strategy
