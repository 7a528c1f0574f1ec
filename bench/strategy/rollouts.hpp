#pragma once

// Measures chances to win with far fewer games than plain play needs.

#include <optional>
#include <vector>

#include "layout_sampler.hpp"
#include "sapper/strategy/hash.hpp"
#include "sapper/strategy/player.hpp"

namespace sapper::bench {

/// A player who remembers its guesses, each with what the value network expects of it.
class Adviser {
 public:
  explicit Adviser(const strategy::Style& style,
                   const strategy::Networks& networks = strategy::fitted_networks())
      : player_(style, networks) {}

  struct Advice {
    std::uint64_t key = 0;
    strategy::Player::Guess guess;
    std::optional<double> worth;
  };
  Advice& advise(strategy::Situation& situation) {
    const std::uint64_t key = strategy::key_of(situation.knowledge);
    Advice& advice = remembered_[key % remembered_.size()];
    if (advice.key != key) advice = {key, player_.guess(situation)};
    return advice;
  }

 private:
  strategy::Player player_;
  std::vector<Advice> remembered_ = std::vector<Advice>(1 << 17);
};

/// A game that survives its guesses: the layout is changed to make each one safe, and what follows counts for
/// less by the guess's safety. The score also leaves out the luck of each guess's number, which is the value
/// that it led to less the value expected. Luck averages zero whatever the values are, so the mean score is
/// the chance to win.
class SurvivingLine {
 public:
  /// Begins with a guess in a situation, with a layout drawn for it. `worth` is `worth_of` that guess.
  void start(const strategy::Situation& from, counting::Spot spot, double worth, BitGrid mines,
             Random random) {
    restart(std::move(mines), random);
    situation_.knowledge = from.knowledge;
    guess_in(from, spot, worth);
  }
  /// Begins a game whose first cell is safe.
  void start(const Layout& layout, Cell first, Random random) {
    restart(layout.mines(), random);
    situation_.knowledge.load(Position(layout.board()));
    strategy::open_guess(situation_, layout, situation_.knowledge.spot(first));
    open_proven(layout);
  }

  /// Until then, the situation must be guessed.
  bool is_over() const { return weight_ == 0; }
  strategy::Situation& situation() { return situation_; }
  /// The chance of getting this far.
  double weight() const { return weight_; }
  double score() const { return score_; }

  double worth_of(const strategy::Situation& situation, counting::Spot spot) {
    return judge_.worth_of(situation, spot, 1e-5);
  }
  void follow(Adviser& adviser) {
    Adviser::Advice& advice = adviser.advise(situation_);
    if (!advice.worth) advice.worth = worth_of(situation_, advice.guess.spot);
    guess_in(situation_, advice.guess.spot, *advice.worth);
  }
  /// An endgame that was searched is scored by its value, and not played.
  double finish(Adviser& adviser) {
    while (!is_over()) {
      const std::optional<double> searched = adviser.advise(situation_).guess.chance_to_win;
      searched ? end_with(*searched) : follow(adviser);
    }
    return score_;
  }

 private:
  void restart(BitGrid mines, Random random) {
    mines_ = std::move(mines);
    random_ = random;
    weight_ = 1;
    score_ = 0;
  }

  void guess_in(const strategy::Situation& counted, counting::Spot spot, double worth) {
    score_ += weight_ * worth;
    weight_ *= LayoutSampler(counted, random_).make_safe(spot, mines_);
    if (is_over()) return;
    const Layout layout(mines_);
    strategy::open_guess(situation_, layout, spot);
    situation_.count({});
    score_ -= weight_ * judge_.value_of(situation_);
    open_proven(layout);
  }

  void open_proven(const Layout& layout) {
    if (strategy::open_proven(situation_, layout) == strategy::Standing::won) end_with(1);
  }
  void end_with(double chance_to_win) { score_ += std::exchange(weight_, 0) * chance_to_win; }

  strategy::Situation situation_;
  strategy::LookAhead judge_{strategy::fitted_networks()};
  BitGrid mines_;
  Random random_{0};
  double weight_ = 0;
  double score_ = 0;
};

/// Plays on from several guesses in one situation, with the `fast` effort and on the same layouts.
class Rollouts {
 public:
  Rollouts(Board board, std::uint64_t seed)
      : adviser_(strategy::style_of(Effort::fast, board)), random_(seed) {}

  /// Calls `take(scores)` for each of so many layouts, with a score for each of `spots`.
  void play(const strategy::Situation& situation, const std::vector<counting::Spot>& spots, int layouts,
            auto take) {
    std::vector<double> worths;
    worths.reserve(spots.size());
    for (const counting::Spot spot : spots) worths.push_back(line_.worth_of(situation, spot));
    std::vector<double> scores(spots.size());
    LayoutSampler sampler(situation, random_);
    for (int layout = 0; layout < layouts; ++layout) {
      const BitGrid mines = sampler.draw();
      const Random shared(random_.bits());
      for (std::size_t i = 0; i < spots.size(); ++i) {
        line_.start(situation, spots[i], worths[i], mines, shared);
        scores[i] = line_.finish(adviser_);
      }
      take(scores);
    }
  }

 private:
  Adviser adviser_;
  SurvivingLine line_;
  Random random_;
};

}  // namespace sapper::bench
