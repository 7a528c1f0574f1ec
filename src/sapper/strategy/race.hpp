#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sapper/strategy/mean.hpp"
#include "sapper/strategy/rollouts.hpp"
#include "sapper/strategy/weighing.hpp"

namespace sapper::strategy {

/// Weighs moves against the favourite, which is the strong player's. The networks give a first estimate with
/// a known error. Rollouts on shared layouts then count for as much as their own error deserves, and a rival
/// drops out of them once it is clearly behind.
class Race {
 public:
  /// The situation must outlive the race.
  Race(Situation& situation, Board board, const Agenda& agenda);

  /// False if the frontier is too wide to look ahead. Nothing else may then be called.
  bool is_on() const { return is_on_; }
  /// Plays rollouts of about so many moves in all, or fewer where a move takes longer than on Expert.
  void run(std::int64_t moves, const Crew& crew = {}, const GoOn& go_on = {});

  WeighedSpots weights() const;
  std::int64_t rollouts() const { return rollouts_; }

 private:
  struct Entrant {
    counting::Spot spot = 0;
    double risk = 0;
    /// What one move of look-ahead expects of it.
    double worth = 0;
    /// No move can be better.
    bool optimal = false;
    bool running = false;
    /// It does not drop out.
    bool pressing = false;
    /// Its scores less the favourite's.
    Mean gain;
  };
  /// An estimate and its standard error.
  struct Belief {
    double value = 0;
    double error = 0;

    /// `variance` is what one sample is taken to have, until many say otherwise.
    Belief updated(const Mean& samples, double variance) const;
  };

  Entrant& enter(counting::Spot spot);
  void enter_best_guesses(int listed);
  double moves_a_layout() const;
  void play_round(int layouts, const Crew& crew);
  void drop_those_behind();
  Belief level() const;
  Belief gain_of(const Entrant& entrant, double level) const;

  Situation& situation_;
  Board board_;
  LookAhead judge_{fitted_networks(), &fitted_pattern_network()};
  bool is_on_ = true;
  /// The favourite is first.
  std::vector<Entrant> entrants_;
  /// The favourite's scores.
  Mean scores_;
  /// One for each thread.
  std::vector<std::unique_ptr<Rollouts>> players_;
  std::int64_t rollouts_ = 0;
  std::int64_t moves_ = 0;
};

}  // namespace sapper::strategy
