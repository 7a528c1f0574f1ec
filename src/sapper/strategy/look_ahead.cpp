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
  list_candidates(scene.outlook, scene.traps, judgement_.promise, style.safety_margin, candidates);
  replies_ = style.replies;
  steps_left_ = steps_per_guess;

  const auto narrow_and_weigh = [&](int count, int margin, int moves) {
    keep_best(candidates, std::max(count, 1), margin);
    if (candidates.size() == 1) return;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      candidates[i].worth = open(scene, candidates[i].spot, {.moves = moves}, 0.015);
      // A cell whose weighing was cut short cannot be compared with the others.
      if (steps_left_ < 0) candidates.resize(std::max<std::size_t>(i, 1));
    }
  };
  narrow_and_weigh(style.candidates, style.candidate_margin, 1);
  narrow_and_weigh(style.finalists, style.finalist_margin, 2);
  narrow_and_weigh(style.leaders, style.leader_margin, 3);
  keep_best(candidates, 1, 0);
  return candidates[0].spot;
}

double LookAhead::worth_of(const Scene& scene, Spot spot, double negligible) {
  steps_left_ = steps_per_guess;
  return open(scene, spot, {}, negligible);
}

double LookAhead::value_of(Scene& scene) const {
  if (scene.is_won()) return 1;
  scene.survey();
  return std::min(1., judgement_.value.chance_to_win(scene.features()));
}

double LookAhead::open(const Scene& scene, Spot spot, Line line, double negligible) {
  constexpr double least_chance_to_follow = 0.05;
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
    Scene& next = scenes_[line.depth];
    next.knowledge = known;
    if (is_guess) next.knowledge.settle(spot, Fact::safe);
    next.knowledge.open(spot, lacking - known.need(spot));
    const bool possible = next.count({steps_left_});
    steps_left_ -= next.counter.steps_taken() + steps_per_spot * known.spot_count();
    if (!possible) continue;
    const double chance = exp_2(next.counter.entropy() - entropy);
    const Line longer{line.depth + 1, line.moves - 1, line.chance * chance};
    const bool goes_on = longer.moves > 0 && longer.chance > least_chance_to_follow && !next.is_won();
    value = goes_on ? worth_of_best_move(next, longer) : value_of(next);
    worth += chance * value;
    unseen -= chance;
  }
  return worth + unseen * value;
}

double LookAhead::worth_of_best_move(Scene& scene, Line line) {
  constexpr double negligible = 0.06;
  constexpr double least_chance_to_choose = 0.15;
  constexpr int reply_margin = 20;
  scene.survey();
  if (const auto safe = most_telling_safe_cell(scene)) return open(scene, *safe, line, negligible);

  std::vector<Candidate>& replies = scene.candidates;
  list_candidates(scene.outlook, scene.traps, judgement_.promise, usual_safety_margin, replies);
  keep_best(replies, line.chance < least_chance_to_choose ? 1 : std::max(replies_, 1), reply_margin);
  // The reply is chosen by one move, and only the choice is followed further.
  if (replies.size() > 1) {
    for (Candidate& reply : replies) reply.worth = open(scene, reply.spot, {line.depth}, negligible);
    keep_best(replies, 1, 0);
    if (line.moves == 1) return replies[0].worth;
  }
  return open(scene, replies[0].spot, line, negligible);
}

}  // namespace sapper::strategy
