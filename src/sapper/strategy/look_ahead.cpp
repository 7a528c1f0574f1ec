#include "sapper/strategy/look_ahead.hpp"

#include <algorithm>

namespace sapper::strategy {
namespace {

using namespace counting;

// About 30 ms, which only large boards and unusually wide frontiers reach.
constexpr std::int64_t steps_per_guess = 60'000'000;
constexpr int steps_per_spot = 12;

}  // namespace

std::optional<Spot> most_telling_safe_cell(const Scene& scene) {
  std::optional<Spot> best;
  float most = -1;
  for (const Spot spot : scene.knowledge.found_safe()) {
    if (scene.knowledge[spot] != Fact::safe) continue;
    const Prospect prospect = scene.outlook.prospect(spot);
    if (prospect.dead || prospect.progress <= most) continue;
    most = prospect.progress;
    best = spot;
  }
  return best;
}

bool Scene::count(Budget budget) {
  status = knowledge.propagate() ? counter.count(knowledge, budget) : OddsStatus::impossible;
  if (status != OddsStatus::exact) return false;
  counter.settle_proven(knowledge);
  return true;
}

void Scene::survey() {
  outlook.survey(knowledge, counter);
  traps.find(outlook);
}

Spot LookAhead::best_guess(Scene& scene, const Style& style) {
  scene.survey();
  std::vector<Candidate>& candidates = scene.candidates;
  list_candidates(scene.outlook, scene.traps, judgement_.promise, candidates);
  replies_ = style.replies;
  steps_left_ = steps_per_guess;

  const auto narrow_and_weigh = [&](int count, int margin, int moves) {
    keep_best(candidates, std::max(count, 1), margin);
    if (candidates.size() == 1) return;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      candidates[i].worth = open(scene, candidates[i].spot, 0, moves, 0.004);
      // A cell whose weighing was cut short cannot be compared with the others.
      if (steps_left_ < 0) candidates.resize(std::max<std::size_t>(i, 1));
    }
  };
  narrow_and_weigh(style.candidates, style.candidate_margin, 1);
  narrow_and_weigh(style.finalists, style.finalist_margin, 2);
  keep_best(candidates, 1, 0);
  return candidates[0].spot;
}

double LookAhead::worth_of(const Scene& scene, Spot spot, double negligible) {
  steps_left_ = steps_per_guess;
  return open(scene, spot, 0, 1, negligible);
}

double LookAhead::value_of(Scene& scene) const {
  if (scene.is_won()) return 1;
  scene.survey();
  return std::min(1., chance_to_win(judgement_.value, features_of(scene.outlook, scene.traps)));
}

double LookAhead::open(const Scene& scene, Spot spot, int depth, int moves, double negligible) {
  const Knowledge& known = scene.knowledge;
  const bool is_guess = known[spot] == Fact::unknown;
  const double safety = is_guess ? 1 - scene.counter.risk(spot) : 1;
  const double entropy = scene.counter.entropy();
  double expected_mines = 0;
  known.for_each_unknown_around(spot, [&](Spot other) { expected_mines += scene.counter.risk(other); });

  // The likeliest numbers come first, so that the loop can end before the impossible ones.
  const int most = std::popcount(known.unknown_around(spot));
  int below = static_cast<int>(expected_mines);
  int above = below + 1;
  double unseen = safety;
  double worth = 0;
  double value = 0;
  while (unseen > negligible * safety && (below >= 0 || above <= most) && steps_left_ >= 0) {
    const bool downwards =
        above > most || (below >= 0 && expected_mines - below <= above - expected_mines + 0.5);
    const int lacking = downwards ? below-- : above++;
    Scene& next = scenes_[depth];
    next.knowledge = known;
    if (is_guess) next.knowledge.settle(spot, Fact::safe);
    next.knowledge.open(spot, lacking - known.need(spot));
    const bool possible = next.count({steps_left_});
    steps_left_ -= next.counter.steps_taken() + steps_per_spot * known.spot_count();
    if (!possible) continue;
    const double chance = exp_2(next.counter.entropy() - entropy);
    value = value_after_moves(depth, chance > 0.02 ? moves - 1 : 0);
    worth += chance * value;
    unseen -= chance;
  }
  return worth + unseen * value;
}

double LookAhead::value_after_moves(int depth, int moves) {
  constexpr double negligible = 0.01;
  constexpr int reply_margin = 15;
  Scene& scene = scenes_[depth];
  if (moves == 0 || scene.is_won()) return value_of(scene);
  scene.survey();
  if (const auto safe = most_telling_safe_cell(scene))
    return open(scene, *safe, depth + 1, moves, negligible);

  list_candidates(scene.outlook, scene.traps, judgement_.promise, scene.candidates);
  keep_best(scene.candidates, std::max(replies_, 1), reply_margin);
  double best = 0;
  for (const Candidate& reply : scene.candidates) {
    best = std::max(best, open(scene, reply.spot, depth + 1, moves, negligible));
  }
  return best;
}

}  // namespace sapper::strategy
