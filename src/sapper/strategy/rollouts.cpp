#include "sapper/strategy/rollouts.hpp"

#include <utility>

#include "sapper/strategy/hash.hpp"
#include "sapper/strategy/layout_sampler.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {

Adviser::Advice& Adviser::advise(Situation& situation) {
  const std::uint64_t key = key_of(situation.knowledge);
  Advice& advice = remembered_[key % remembered_.size()];
  if (advice.key != key) advice = {key, player_.guess(situation)};
  return advice;
}

void SurvivingLine::start(const Situation& from, Spot spot, double worth, BitGrid mines, Random random) {
  restart(std::move(mines), random);
  situation_.knowledge = from.knowledge;
  move_in(from, spot, worth);
}

void SurvivingLine::start(const Layout& layout, Cell first, Random random) {
  restart(layout.mines(), random);
  situation_.knowledge.load(Position(layout.board()));
  open_guess(situation_, layout, situation_.knowledge.spot(first));
  play_proven(layout);
}

double SurvivingLine::worth_of(const Situation& situation, Spot spot) {
  return judge_.worth_of(situation, spot, 1e-5);
}

void SurvivingLine::follow(Adviser& adviser) {
  Adviser::Advice& advice = adviser.advise(situation_);
  if (!advice.worth) advice.worth = worth_of(situation_, advice.guess.spot);
  move_in(situation_, advice.guess.spot, *advice.worth);
}

double SurvivingLine::finish(Adviser& adviser) {
  while (!is_over()) {
    const std::optional<double> searched = adviser.advise(situation_).guess.chance_to_win;
    searched ? end_with(*searched) : follow(adviser);
  }
  return score_;
}

void SurvivingLine::restart(BitGrid mines, Random random) {
  mines_ = std::move(mines);
  random_ = random;
  weight_ = 1;
  score_ = 0;
  moves_ = 0;
}

void SurvivingLine::move_in(const Situation& counted, Spot spot, double worth) {
  constexpr double negligible_weight = 1e-6;
  ++moves_;
  score_ += weight_ * worth;
  Knowledge& knowledge = situation_.knowledge;
  if (knowledge[spot] == Fact::unknown) {
    weight_ *= LayoutSampler(counted, random_).make_safe(spot, mines_);
    if (weight_ < negligible_weight) return end_with(0);
    knowledge.settle(spot, Fact::safe);
  }
  const Layout layout(mines_);
  knowledge.open(spot, layout.number(knowledge.cell(spot)));
  // Where a frontier grows too wide to count, the network has the last word.
  if (!situation_.count(budget_per_count)) return end_with(0);
  const double value = judge_.value_of(situation_);
  score_ -= weight_ * value;
  play_proven(layout);
  if (situation_.status != OddsStatus::exact) end_with(value);
}

void SurvivingLine::play_proven(const Layout& layout) {
  if (open_proven(situation_, layout) == Standing::won) end_with(1);
}

void SurvivingLine::end_with(double chance_to_win) { score_ += std::exchange(weight_, 0) * chance_to_win; }

Rollouts::Outcome Rollouts::play(const Situation& situation, std::span<const FirstMove> moves,
                                 std::uint64_t seed) {
  Random random(seed);
  const BitGrid mines = LayoutSampler(situation, random).draw();
  Outcome outcome;
  for (const auto [spot, worth] : moves) {
    line_.start(situation, spot, worth, mines, random);
    outcome.scores.push_back(line_.finish(adviser_));
    outcome.moves += line_.moves();
  }
  return outcome;
}

}  // namespace sapper::strategy
