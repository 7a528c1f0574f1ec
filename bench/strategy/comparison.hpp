#pragma once

#include <cstdio>
#include <ctime>
#include <string>

#include "phase.hpp"
#include "sapper/strategy/mean.hpp"
#include "sapper/strategy/rollouts.hpp"

namespace sapper::bench {

using strategy::Adviser;
using strategy::Mean;

struct Contestant {
  std::string name;
  Adviser adviser;
  /// Over the first contestant, in chance to win.
  Mean lead;
  std::array<double, phase_names.size()> lead_by_phase{};
  std::clock_t thinking = 0;
};

/// Follows the first contestant's games, and asks all the others at each guess. Where one disagrees, both
/// guesses are played on, several times over. The sum of those differences is the lead, to first order.
class Comparison {
 public:
  Comparison(Board board, std::uint64_t seed, int rollouts)
      : rollouts_(board), random_(seed), layouts_(rollouts) {}

  std::vector<Contestant> contestants;
  /// The first contestant's chance to win.
  Mean rate;

  void play(const Layout& layout, Cell first, std::uint64_t seed) {
    leads_.assign(contestants.size(), 0);
    settled_.assign(contestants.size(), false);
    for (line_.start(layout, first, Random(~seed));
         !line_.is_over() && std::ranges::count(settled_, false) > 0;) {
      compare_guesses();
      if (!settled_[0]) line_.follow(contestants[0].adviser);
    }
    rate.add(line_.finish(contestants[0].adviser));
    for (std::size_t i = 0; i < contestants.size(); ++i) contestants[i].lead.add(leads_[i]);
  }

  void print() const {
    std::printf("The first wins %.3f ±%.3f %%. Plain play needs %.1f times the games for that interval.\n",
                100 * rate.value(), 100 * rate.interval(),
                rate.value() * (1 - rate.value()) / rate.variance());
    for (const Contestant& one : contestants) {
      std::printf("lead %+.3f ±%.3f (", 100 * one.lead.value(), 100 * one.lead.interval());
      for (std::size_t phase = 0; phase < phase_names.size(); ++phase) {
        std::printf("%s%s %+.3f", phase == 0 ? "" : ", ", phase_names[phase],
                    100 * one.lead_by_phase[phase] / rate.count);
      }
      std::printf(")  %.0f µs of guessing a game  %s\n",
                  1e6 * static_cast<double>(one.thinking) / CLOCKS_PER_SEC / rate.count, one.name.c_str());
    }
  }

 private:
  void compare_guesses() {
    strategy::Situation& situation = line_.situation();
    std::vector<strategy::Player::Guess> guesses(contestants.size());
    std::vector<counting::Spot> spots;
    for (std::size_t i = 0; i < contestants.size(); ++i) {
      if (settled_[i]) continue;
      const std::clock_t before = std::clock();
      guesses[i] = contestants[i].adviser.advise(situation).guess;
      contestants[i].thinking +=
          static_cast<std::clock_t>(line_.weight() * static_cast<double>(std::clock() - before));
      // Two who have both searched the rest of the game need no rollouts, and no more of this line.
      settled_[i] = i > 0 && guesses[i].chance_to_win && guesses[0].chance_to_win;
      if (settled_[i]) {
        add_lead(i, *guesses[i].chance_to_win - *guesses[0].chance_to_win);
      } else if (std::ranges::count(spots, guesses[i].spot) == 0) {
        spots.push_back(guesses[i].spot);
      }
    }
    settled_[0] = guesses[0].chance_to_win && std::ranges::count(settled_, false) == 1;
    if (spots.size() < 2) return;
    std::vector<double> gains(spots.size());
    std::vector<strategy::Rollouts::FirstMove> moves;
    moves.reserve(spots.size());
    for (const counting::Spot spot : spots) moves.push_back(rollouts_.prepare(situation, spot));
    for (int layout = 0; layout < layouts_; ++layout) {
      const std::vector<double> scores = rollouts_.play(situation, moves, random_.bits()).scores;
      for (std::size_t at = 0; at < spots.size(); ++at) gains[at] += (scores[at] - scores[0]) / layouts_;
    }
    for (std::size_t i = 1; i < contestants.size(); ++i) {
      if (!settled_[i]) add_lead(i, gains[std::ranges::find(spots, guesses[i].spot) - spots.begin()]);
    }
  }

  void add_lead(std::size_t contestant, double gain) {
    leads_[contestant] += line_.weight() * gain;
    contestants[contestant].lead_by_phase[phase_of(line_.situation())] += line_.weight() * gain;
  }

  strategy::Rollouts rollouts_;
  Random random_;
  int layouts_;
  strategy::SurvivingLine line_;
  // In the game in hand.
  std::vector<double> leads_;
  std::vector<bool> settled_;
};

}  // namespace sapper::bench
