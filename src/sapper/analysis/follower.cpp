#include "sapper/analysis/follower.hpp"

#include <algorithm>

#include "sapper/solver/examine.hpp"

namespace sapper {

using counting::Fact;

Follower::Follower(const Game& game, Rect window)
    : game_(game), window_(window), knowledge_(game.position(window)) {
  knowledge_.propagate();
}

void Follower::note_opened(Rect cells) {
  for_each_cell(cells, [&](Cell cell) {
    const counting::Spot at = spot(cell);
    if (!is_number(game_[cell]) || knowledge_[at] == Fact::clue) return;
    if (knowledge_[at] == Fact::unknown) knowledge_.settle(at, Fact::safe);
    knowledge_.open(at, number_of(game_[cell]));
  });
  knowledge_.propagate();
}

bool Follower::knows_safe(std::span<const Cell> cells) const {
  return std::ranges::all_of(cells, [&](Cell cell) { return knowledge_[spot(cell)] == Fact::safe; });
}

Judgement Follower::weigh(std::span<const Cell> cells, Budget& budget) {
  counting::settle_easy(knowledge_);
  if (knows_safe(cells)) return {Verdict::proven, 0};
  const bool exact = count(knowledge_, budget);
  counter_.settle_proven(knowledge_);
  knowledge_.propagate();
  if (knows_safe(cells)) return {Verdict::proven, 0};

  const bool needless = has_safe_cell();
  const auto best = needless ? std::optional(0.) : exact ? std::optional(lowest_risk()) : std::nullopt;
  if (std::ranges::any_of(cells, [&](Cell cell) { return knowledge_[spot(cell)] == Fact::mine; })) {
    return {Verdict::blunder, 1, best};
  }
  const auto safety = exact ? joint_safety(cells, budget) : std::nullopt;
  if (!safety) return {};
  const Verdict guess = needless ? Verdict::needless_guess : Verdict::forced_guess;
  return {*safety == 0 ? Verdict::blunder : guess, 1 - *safety, best};
}

bool Follower::count(const counting::Knowledge& knowledge, Budget& budget) {
  constexpr std::int64_t least_steps = 1'000'000;
  if (counter_.count(knowledge, budget) == OddsStatus::exact) return true;
  // A board that is too hard once usually stays so, and a whole game of spent budgets would take hours.
  budget.steps = std::max(budget.steps / 2, least_steps);
  return false;
}

bool Follower::has_safe_cell() {
  std::erase_if(knowledge_.found_safe(), [&](counting::Spot at) { return knowledge_[at] != Fact::safe; });
  return !knowledge_.found_safe().empty();
}

double Follower::lowest_risk() const {
  double lowest = counter_.interior().cells > 0 ? counter_.interior_risk() : 1;
  for (const counting::Spot at : counter_.frontier().cells()) lowest = std::min(lowest, counter_.risk(at));
  return lowest;
}

/// The chance that all the cells are safe: that of each, given that those before it are. Exactly 0 only if
/// that is proven. The counter must hold an exact count.
std::optional<double> Follower::joint_safety(std::span<const Cell> cells, Budget& budget) {
  constexpr double least_safety = 0x1p-53;
  std::optional<counting::Knowledge> supposed;
  std::optional<counting::Spot> before;
  double safety = 1;
  for (const Cell cell : cells) {
    const counting::Spot at = spot(cell);
    if (knowledge_[at] == Fact::safe) continue;
    if (before) {
      if (!supposed) supposed = knowledge_;
      if ((*supposed)[*before] == Fact::unknown) supposed->settle(*before, Fact::safe);
      if (!supposed->propagate() || (*supposed)[at] == Fact::mine) return 0;
      if ((*supposed)[at] == Fact::safe) continue;
      if (!count(*supposed, budget)) return std::nullopt;
    }
    if (counter_.risk(at) == 1) return 0;
    safety *= std::max(1 - counter_.risk(at), least_safety);
    before = at;
  }
  return safety;
}

}  // namespace sapper
