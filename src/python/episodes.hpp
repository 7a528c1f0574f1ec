#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "json/shape.hpp"
#include "python/running_odds.hpp"
#include "sapper/generator/dealer.hpp"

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

/// What `Episodes` of the same kind need in order to play on alike.
struct SavedEpisodes {
  Seed seed;
  /// Of the game in progress.
  std::vector<int> actions;
  /// The words of each generator's state.
  std::vector<Seed> seeds;
  std::vector<Seed> choices;
};
SAPPER_SHAPE(SavedEpisodes, seed, actions, seeds, choices)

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

  SavedEpisodes save() const;
  Result<void> load(const SavedEpisodes& saved);

  const Game& game() const { return seeded_.game(); }
  std::uint64_t seed() const { return seeded_.seed(); }
  /// The chance that opening each cell loses, by the classic rule. 0 where it is open, and NaN where the
  /// solver cannot tell.
  void write_odds(std::span<float> odds, RunningOdds::Scratch& scratch);
  /// The chance to win if each cell is opened next, by the classic rule and at the least depth. 0 where it is
  /// open and once the game is over, and NaN where there is no figure.
  void write_values(std::span<float> values) const;
  /// The strong player's, or 0 if the game is over.
  int best_action() const;
  /// A covered cell, each as likely as any other; 0 if the game is over.
  int random_action();

 private:
  void start(std::uint64_t seed);
  Size size() const { return game().board().size; }
  bool out_of_moves() const { return std::ssize(actions_) >= max_moves_; }
  bool next_move_is_protected() const;

  SeededGame seeded_;
  Rewards rewards_;
  int max_moves_;
  Random seeds_{0};
  Random choices_{0};
  std::vector<int> actions_;
  RunningOdds odds_;
};

}  // namespace sapper::python
