#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sapper/strategy/player.hpp"

// Measures chances to win with far fewer games than plain play needs.

namespace sapper::strategy {

/// A player who remembers its guesses, each with what the value network expects of it.
class Adviser {
 public:
  explicit Adviser(const Style& style, const Networks& networks = fitted_networks())
      : player_(style, networks) {}

  struct Advice {
    std::uint64_t key = 0;
    Player::Guess guess;
    std::optional<double> worth;
  };
  Advice& advise(Situation& situation);

 private:
  Player player_;
  std::vector<Advice> remembered_ = std::vector<Advice>(1 << 15);
};

/// A game that survives its guesses: the layout is changed to make each one safe, and what follows counts for
/// less by the guess's safety. The score also leaves out the luck of each guess's number, which is the value
/// that it led to less the value expected. Luck averages zero whatever the values are, so the mean score is
/// the chance to win.
class SurvivingLine {
 public:
  /// Begins with a move in a situation, with a layout drawn for it. `worth` is `worth_of` that move.
  void start(const Situation& from, counting::Spot spot, double worth, BitGrid mines, Random random);
  /// Begins a game whose first cell is safe.
  void start(const Layout& layout, Cell first, Random random);

  /// Until then, the situation must be guessed.
  bool is_over() const { return weight_ == 0; }
  Situation& situation() { return situation_; }
  /// The chance of getting this far.
  double weight() const { return weight_; }
  /// Since the start.
  int moves() const { return moves_; }

  double worth_of(const Situation& situation, counting::Spot spot);
  /// Makes the adviser's guess.
  void follow(Adviser& adviser);
  /// Returns the score. An endgame that was searched is scored by its value, and not played.
  double finish(Adviser& adviser);

 private:
  void restart(BitGrid mines, Random random);
  void move_in(const Situation& counted, counting::Spot spot, double worth);
  void play_proven(const Layout& layout);
  void end_with(double chance_to_win);

  Situation situation_;
  LookAhead judge_{fitted_networks()};
  BitGrid mines_;
  Random random_{0};
  double weight_ = 0;
  double score_ = 0;
  int moves_ = 0;
};

/// Plays on from several moves in one situation, with the `fast` effort and on the same layout.
class Rollouts {
 public:
  explicit Rollouts(Board board) : adviser_(style_of(Effort::fast, board)) {}

  struct FirstMove {
    counting::Spot spot = 0;
    double worth = 0;
  };
  FirstMove prepare(const Situation& situation, counting::Spot spot) {
    return {spot, line_.worth_of(situation, spot)};
  }

  struct Outcome {
    /// One for each first move.
    std::vector<double> scores;
    /// In all the games, as a measure of the work.
    int moves = 0;
  };
  /// Nothing may have been settled in the situation since its count. `seed` decides the layout.
  Outcome play(const Situation& situation, std::span<const FirstMove> moves, std::uint64_t seed);

 private:
  Adviser adviser_;
  SurvivingLine line_;
};

}  // namespace sapper::strategy
