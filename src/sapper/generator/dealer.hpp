#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "sapper/game/session.hpp"
#include "sapper/game/spec.hpp"
#include "sapper/generator/no_guess.hpp"

namespace sapper {

struct DealtBoard {
  Layout layout;
  /// Both are set for a no-guess board.
  std::optional<Method> method;
  std::optional<Grade> grade;
  /// Set if stalls were asked for: how many it has.
  std::optional<int> stalls;
};

/// A board of any kind: `deal`, `deal_no_guess` or `deal_with_stalls`, as the spec says. For practice it
/// deals until a board qualifies, and gives up with "practice-too-rare".
Result<DealtBoard> deal(const GameSpec& spec, std::uint64_t seed, Cell first, const Progress& progress = {});

/// Refuses now what a first click is likely to refuse later, wherever it falls: a board that is too dense for
/// logic, for its stalls or for its cap, or too rare for practice. It deals a few boards to find out.
Result<void> try_dealing(const GameSpec& spec, const Progress& progress = {});

/// A game of this kind that has no mines yet. The spec has passed `check`.
Session new_session(const GameSpec& spec, Controls controls = {});

/// Plays the session's recorded input, under its guess rule. The first click that opens a cell deals the
/// board of `seed` for that cell. If that is refused or cancelled, the click is taken back.
Result<void> deal_and_play(Session& session, const GameSpec& spec, std::uint64_t seed,
                           const Progress& progress = {});

/// Deals ahead of the first click, for a first cell that is known.
Result<void> deal_into(Session& session, const GameSpec& spec, std::uint64_t seed, Cell first,
                       const Progress& progress = {});

/// Games of one kind for a player who only opens cells, and wants no record: keeping one takes longer than
/// the moves. As in a session, `deal` gives the mines and `umpire_move` rules.
class SeededGame {
 public:
  /// The spec has passed `check`.
  explicit SeededGame(const GameSpec& spec, std::uint64_t seed = 0)
      : spec_(normalized(spec)), game_(spec_.board, spec_.rules), seed_(seed) {}

  /// Begins the game of another seed, in the same memory.
  void restart(std::uint64_t seed) {
    game_.restart();
    seed_ = seed;
  }
  /// The first opening deals the board. If that is refused, nothing changes.
  Result<void> open(Cell cell);

  const Game& game() const { return game_; }
  std::uint64_t seed() const { return seed_; }

 private:
  Result<void> deal_for(Cell first);

  GameSpec spec_;
  Game game_;
  std::uint64_t seed_;
  /// The last that was dealt. The next takes its memory, unless a copy of the game still plays on it.
  std::shared_ptr<Layout> dealt_;
};

}  // namespace sapper
