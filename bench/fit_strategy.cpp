// Fits the strategy's two networks to self-play, from nothing, and prints src/sapper/strategy/weights.inc.
// Usage: fit_strategy [ROUNDS]. A round is a thousand games, with seeds from 2^40 up.

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <ranges>

#include "sapper/strategy/self_play.hpp"
#include "trainer.hpp"

namespace {

using namespace sapper;
using namespace sapper::strategy;
using counting::Spot;
using Features = ValueNetwork::Input;

class Fitting {
 public:
  /// `progress` runs from 0 to 1 over the whole fit.
  void play_round(double progress) {
    trust_in_network_ = 0.6 + 0.25 * progress;
    for (int game = 0; game < 1000; ++game) {
      const Board board = pick_board();
      const Start start = random_.below(5) == 0 ? Start::opening : Start::safe;
      const Deal request{board, start, first_cell(board, start), next_seed_++};
      play(*deal(request), request.first);
    }
  }

  void train(float rate) {
    const double value_error = values_.train(400, rate);
    const double promise_error = promises_.train(60, rate);
    networks_ = {values_.network(), promises_.network()};
    std::fprintf(stderr, "errors: value %.4f, promise %.4f\n", value_error, promise_error);
  }

  const Networks& networks() const { return networks_; }

 private:
  Board pick_board() {
    const int pick = random_.below(20);
    if (pick < 12) return board_of(Level::expert);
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
      const Features features = situation_.features();
      weigh_candidates();
      const auto weighed = std::ranges::find(situation_.candidates, guess.spot, &Candidate::spot);
      const double forced = weighed != situation_.candidates.end()
                                ? weighed->worth
                                : look_ahead_.worth_of(situation_, guess.spot, 0.004);
      const Candidate& best = situation_.candidates[0];
      add_value(features, guess.chance_to_win.value_or(std::max(forced, best.worth)));
      for (const Candidate& candidate : situation_.candidates | std::views::take(4))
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
        promises_.add(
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
      const Features features = trial_.features();
      const double expected = look_ahead_.worth_of(trial_, *safe, 0.001);
      trial_.knowledge.open(*safe, layout.number(trial_.knowledge.cell(*safe)));
      if (!trial_.count({})) return;
      steps.push_back({features, expected, look_ahead_.value_of(trial_) - expected});
    }
    if (steps.empty()) return;
    open_proven(trial_, layout);
    if (trial_.status != OddsStatus::exact) return;
    double reached = look_ahead_.value_of(trial_);
    for (const Step& step : std::views::reverse(steps)) {
      reached -= step.luck;
      add_value(step.features, trust_in_network_ * step.expected + (1 - trust_in_network_) * reached);
    }
  }

  void add_value(const Features& features, double target) {
    values_.add({features, features.past_traps, static_cast<float>(target)});
  }

  double trust_in_network_ = 0;
  Random random_{1};
  std::uint64_t next_seed_ = std::uint64_t{1} << 40;
  bench::Trainer<ValueNetwork> values_{std::size_t{1} << 21, random_};
  bench::Trainer<PromiseNetwork> promises_{std::size_t{1} << 19, random_};
  Networks networks_{values_.network(), promises_.network()};
  Player player_{{.endgame_layouts = 300,
                  .endgame_kilosteps = 100,
                  .endgame_root_width = 6,
                  .endgame_width = 3,
                  .candidates = 1},
                 networks_};
  LookAhead look_ahead_{networks_};
  Situation situation_;
  Situation trial_;
};

}  // namespace

int main(int argc, char** argv) {
  const int rounds = argc > 1 ? std::atoi(argv[1]) : 1800;
  const auto fitting = std::make_unique<Fitting>();
  for (int round = 0; round < rounds; ++round) {
    fitting->play_round(1. * round / rounds);
    std::fprintf(stderr, "round %d of %d, ", round + 1, rounds);
    fitting->train(0.00003F + 0.0015F * static_cast<float>(rounds - round) / static_cast<float>(rounds));
  }
  std::printf("// Written by: fit_strategy %d\n", rounds);
  const auto weights =
      std::bit_cast<std::array<float, sizeof(Networks) / sizeof(float)>>(fitting->networks());
  for (std::size_t count = 1; count <= weights.size(); ++count) {
    const bool ends_line = count % 10 == 0 || count == weights.size();
    std::printf("%.5fF,%c", static_cast<double>(weights[count - 1]), ends_line ? '\n' : ' ');
  }
}
