#pragma once

#include <vector>

#include "mean.hpp"
#include "phase.hpp"
#include "rollouts.hpp"

namespace sapper::bench {

/// Looks by rollouts for a better guess than the one that was played.
class Race {
 public:
  Race(Board board, std::uint64_t seed) : rollouts_(board, seed) {}

  struct Result {
    counting::Spot best;
    /// Its lead over the played guess in the race. The winner of noisy trials is flattered, so on average
    /// this is more than the played guess loses.
    double seen_gain = 0;
    /// Its lead on fresh layouts. The race may miss the best guess, so on average this is less.
    Mean confirmed_gain;
  };

  /// Rivals drop out as they fall behind, and the last ones get `most_layouts`.
  Result run(strategy::Situation& situation, counting::Spot played, int most_layouts) {
    std::vector<Rival> rivals = rivals_of(situation, played);
    for (int layouts = 50, done = 0; done < most_layouts && !rivals.empty(); layouts = done) {
      std::vector<counting::Spot> spots{played};
      for (const Rival& rival : rivals) spots.push_back(rival.spot);
      layouts = std::min(layouts, most_layouts - done);
      rollouts_.play(situation, spots, layouts, [&](const std::vector<double>& scores) {
        for (std::size_t i = 0; i < rivals.size(); ++i) rivals[i].gain.add(scores[i + 1] - scores[0]);
      });
      done += layouts;
      const double lead = std::max(0., std::ranges::max(rivals, {}, &Rival::likely_gain).likely_gain());
      std::erase_if(rivals,
                    [&](const Rival& rival) { return rival.likely_gain() + 1.5 * rival.doubt() <= lead; });
    }
    Result result{played};
    const auto best = std::ranges::max_element(rivals, {}, &Rival::likely_gain);
    for (const Rival& rival : rivals) result.seen_gain = std::max(result.seen_gain, rival.gain.value());
    if (best == rivals.end() || best->likely_gain() <= 0) {
      result.confirmed_gain.add(0);
      return result;
    }
    result.best = best->spot;
    rollouts_.play(situation, {played, best->spot}, most_layouts, [&](const std::vector<double>& scores) {
      result.confirmed_gain.add(scores[1] - scores[0]);
    });
    return result;
  }

 private:
  struct Rival {
    counting::Spot spot;
    /// What one move of look-ahead expects of it, less what it expects of the played guess, but at most 0.
    double expected_gain;
    /// About how far such expectations are off.
    double expectation_error;
    Mean gain;

    double rollouts_share() const {
      constexpr double least_variance = 1e-3;
      const double square = expectation_error * expectation_error;
      return square / (square + std::max(gain.variance(), least_variance) / gain.count);
    }
    double likely_gain() const { return expected_gain + rollouts_share() * (gain.value() - expected_gain); }
    double doubt() const { return expectation_error * std::sqrt(1 - rollouts_share()); }
  };

  std::vector<Rival> rivals_of(strategy::Situation& situation, counting::Spot played) {
    constexpr int looked_at = 20;
    constexpr int raced = 5;
    constexpr std::array error_by_phase{0.003, 0.005, 0.007, 0.01};
    std::vector<strategy::Candidate> candidates;
    situation.survey();
    list_candidates(situation.outlook, situation.traps, strategy::fitted_networks().promise, 250, candidates);
    keep_best(candidates, looked_at, 1000);
    for (auto& candidate : candidates) candidate.worth = judge_.worth_of(situation, candidate.spot, 0.001);
    keep_best(candidates, raced + 1, 40);
    const double worth = judge_.worth_of(situation, played, 0.001);
    std::vector<Rival> rivals;
    for (const auto& candidate : candidates) {
      if (candidate.spot == played) continue;
      rivals.push_back(
          {candidate.spot, std::min(0., candidate.worth - worth), error_by_phase[phase_of(situation)]});
    }
    return rivals;
  }

  Rollouts rollouts_;
  strategy::LookAhead judge_{strategy::fitted_networks(), &strategy::fitted_pattern_network()};
};

}  // namespace sapper::bench
