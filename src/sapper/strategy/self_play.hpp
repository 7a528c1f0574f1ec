#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "sapper/game/rules.hpp"
#include "sapper/strategy/style.hpp"

namespace sapper::strategy {

struct PlayedGame {
  bool won = false;
  /// Apart from the first cell.
  int guesses = 0;
  /// A hash of the guesses, which decide all other moves.
  std::uint64_t signature = 0;
  /// The guesses that would have lost but for a guess rule.
  int rescues = 0;
};

/// Plays whole games with the same moves as `choose_move`, without starting afresh at each. The layout is
/// read only to answer an opened cell. For several threads, give each a copy: copies share the guesses that
/// they remember.
class SelfPlay {
 public:
  explicit SelfPlay(const Style& style);
  SelfPlay(const SelfPlay& other);
  ~SelfPlay();

  PlayedGame play(const Layout& layout, Cell first);
  /// Under a guess rule. `seed` decides where mines move to.
  PlayedGame play(Layout layout, Cell first, GuessRule rule, std::uint64_t seed);

 private:
  struct Table;
  std::unique_ptr<Table> table_;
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
