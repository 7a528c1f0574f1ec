#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "sapper/game/game.hpp"
#include "sapper/game/spec.hpp"

namespace sapper::python {

/// What a move earns.
struct Rewards {
  float win = 0;
  float loss = 0;
  /// Shared out over the board's safe cells, and earned as they open.
  float progress = 0;
  /// For choosing a cell that is open already.
  float wasted = 0;
};

struct StepResult {
  float reward = 0;
  bool terminated = false;
  bool truncated = false;
};

/// One game after another for a learning agent, whose only move is to open a cell, named by its index.
class Episodes {
 public:
  /// The spec has passed `check`.
  Episodes(const GameSpec& spec, const Rewards& rewards, int max_moves);

  /// The next game is the board of this seed, and the seeds of those after it follow from it.
  void restart(std::uint64_t seed);
  void restart() { start(seeds_.bits()); }
  /// `action` is the index of a cell. Once a game has ended, this ignores it and starts the next.
  Result<StepResult> step(std::int64_t action);

  const Game& game() const { return game_; }
  std::uint64_t seed() const { return seed_; }
  /// The chance that opening each cell loses, by the classic rule. 0 where it is open.
  void write_odds(std::span<float> odds) const;
  /// The strong player's, or 0 if the game is over.
  int best_action() const;
  /// A covered cell, each as likely as any other; 0 if the game is over.
  int random_action();

 private:
  void start(std::uint64_t seed);
  bool next_move_is_protected() const;
  void apply_guess_rule(Cell cell);

  GameSpec spec_;
  Rewards rewards_;
  int max_moves_;
  Game game_;
  Random seeds_{0};
  Random choices_{0};
  std::uint64_t seed_ = 0;
  int moves_ = 0;
};

}  // namespace sapper::python
