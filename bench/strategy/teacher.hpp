#pragma once

#include <ranges>

#include "sapper/strategy/feature_names.hpp"
#include "sapper/strategy/player.hpp"
#include "trainer.hpp"

namespace sapper::bench {

using counting::Spot;
using namespace strategy;

/// Plays games, and notes what a look ahead says of their positions.
class Teacher {
 public:
  using Features = NetworkFit<PatternNetwork>::Input;

  /// The networks may change between rounds.
  Teacher(const Networks& networks, const PatternNetwork* patterns, std::uint64_t first_seed)
      : networks_(networks), next_seed_(first_seed), look_ahead_(networks, patterns) {}

  std::vector<Sample<Features>> values;
  std::vector<Sample<PromiseNetwork::Input>> promises;

  /// `progress` runs from 0 to 1 over the whole fit.
  void play_round(double progress) {
    trust_in_network_ = 0.8 + 0.14 * progress;
    for (int game = 0; game < 1000; ++game) {
      const Board board = pick_board();
      const Start start = random_.below(5) == 0 ? Start::opening : Start::safe;
      const Deal request{board, start, first_cell(board, start), next_seed_++};
      play(*deal(request), request.first);
    }
  }

 private:
  Board pick_board() {
    const int pick = random_.below(20);
    if (pick < 13) return board_of(Level::expert);
    if (pick < 15) return board_of(Level::intermediate);
    if (pick < 19) return board_of(pick < 17 ? Level::beginner : Level::beginner8);
    const Size size{6 + random_.below(30), 6 + random_.below(20)};
    return {size, size.area() * (12 + random_.below(15)) / 100};
  }

  void play(const Layout& layout, Cell first) {
    situation_.knowledge.load(Position(layout.board()));
    Spot spot = situation_.knowledge.spot(first);
    while (open_guess(situation_, layout, spot) && open_proven(situation_, layout) == Standing::must_guess &&
           situation_.status == OddsStatus::exact) {
      const Player::Guess guess = player_.guess(situation_);
      situation_.survey();
      Features features = features_of(situation_);
      weigh_candidates();
      const auto weighed = std::ranges::find(situation_.candidates, guess.spot, &Candidate::spot);
      const double forced = weighed != situation_.candidates.end()
                                ? weighed->worth
                                : look_ahead_.worth_of(situation_, guess.spot, 0.004);
      const Candidate& best = situation_.candidates[0];
      add_value(std::move(features), guess.chance_to_win.value_or(std::max(forced, best.worth)));
      for (const Candidate& candidate : situation_.candidates | std::views::take(3))
        learn_what_follows(layout, candidate.spot);

      // Other moves than the best lead to the positions that looking ahead must also judge. Peeking at the
      // layout to stay alive would bias every later sample.
      const int tried =
          random_.below(3) == 0 ? random_.below(static_cast<int>(situation_.candidates.size())) : 0;
      spot = tried == 0 && forced >= best.worth * 0.998 ? guess.spot : situation_.candidates[tried].spot;
    }
  }

  /// Looks ahead from the most promising cells and a few others, and learns their promise from that.
  void weigh_candidates() {
    constexpr int promising = 5;
    const int weighed = promising + (random_.below(3) == 0 ? 2 : 0);
    std::vector<Candidate>& candidates = situation_.candidates;
    list_candidates(situation_.outlook, situation_.traps, networks_.promise, usual_safety_margin, candidates);
    keep_best(candidates, 40, 1000);
    const int count = static_cast<int>(candidates.size());
    for (int i = promising; i < std::min(count, weighed); ++i) {
      std::swap(candidates[i], candidates[i + random_.below(count - i)]);
    }
    candidates.resize(std::min(count, weighed));
    double estimated = 0;
    double found = 0;
    for (Candidate& candidate : candidates) {
      estimated += candidate.worth;
      candidate.worth = look_ahead_.worth_of(situation_, candidate.spot, 0.004);
      found += candidate.worth;
    }
    // Only the ratios between one position's cells matter, so the targets keep the estimates' sum.
    for (const Candidate& candidate : candidates) {
      if (count > 1)
        promises.push_back(
            {candidate.inputs, candidate.safety, static_cast<float>(candidate.worth * estimated / found)});
    }
    keep_best(candidates, weighed, 1000);
  }

  /// A position with safe cells is worth what one of them may show, and also the position that logic reaches
  /// in the end. The first is exact but leans on the network; the second is unbiased but noisy.
  void learn_what_follows(const Layout& layout, Spot spot) {
    constexpr std::size_t most_steps = 2;
    struct Step {
      Features features;
      double expected;
      /// What the cell's true number was worth beyond that.
      double luck;
    };
    std::vector<Step> steps;
    trial_.knowledge = situation_.knowledge;
    if (!open_guess(trial_, layout, spot) || !trial_.count({}) || trial_.is_won()) return;
    trial_.survey();
    for (auto safe = most_telling_safe_cell(trial_); safe && steps.size() < most_steps;
         safe = trial_.is_won() ? std::nullopt : most_telling_safe_cell(trial_)) {
      Features features = features_of(trial_);
      const double expected = look_ahead_.worth_of(trial_, *safe, 0.001);
      trial_.knowledge.open(*safe, layout.number(trial_.knowledge.cell(*safe)));
      if (!trial_.count({})) return;
      steps.push_back({std::move(features), expected, look_ahead_.value_of(trial_) - expected});
    }
    if (steps.empty()) return;
    open_proven(trial_, layout);
    if (trial_.status != OddsStatus::exact) return;
    double reached = look_ahead_.value_of(trial_);
    for (Step& step : std::views::reverse(steps)) {
      reached -= step.luck;
      add_value(std::move(step.features),
                trust_in_network_ * step.expected + (1 - trust_in_network_) * reached);
    }
  }

  static Features features_of(Situation& situation) {
    return {situation.features(), situation.cell_features()};
  }

  void add_value(Features features, double target) {
    const float scale = features.position.past_traps;
    // The values of endgames are five times as hard to fit, and would take up most of a network, although
    // they are searched in play.
    const float size = std::bit_cast<WholeFeatures>(features.position.whole).size.entropy_20;
    values.push_back(
        {std::move(features), scale, static_cast<float>(target), std::min(1.F, 0.04F + 1.8F * size * size)});
  }

  const Networks& networks_;
  double trust_in_network_ = 0;
  Random random_{1};
  std::uint64_t next_seed_;
  Player player_{{.endgame_layouts = 600,
                  .endgame_kilosteps = 150,
                  .endgame_root_width = 6,
                  .endgame_width = 3,
                  .candidates = 1},
                 networks_};
  LookAhead look_ahead_;
  Situation situation_;
  Situation trial_;
};

}  // namespace sapper::bench
