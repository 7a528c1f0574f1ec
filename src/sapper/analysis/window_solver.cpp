#include "sapper/analysis/window_solver.hpp"

#include <algorithm>

#include "sapper/solver/examine.hpp"

namespace sapper {

using counting::Fact;

namespace {

/// `best` is the risk of the safest cell.
Judgement judgement_of(double safety, bool needless, std::optional<double> best) {
  const Verdict guess = needless ? Verdict::needless_guess : Verdict::forced_guess;
  return {safety == 0 ? Verdict::blunder : guess, 1 - safety, best};
}

}  // namespace

WindowSolver::WindowSolver(const Game& game, Rect window)
    : game_(game), window_(window), knowledge_(game.position(window)) {
  knowledge_.propagate();
}

void WindowSolver::note_opened(Rect cells) {
  for_each_cell(cells, [&](Cell cell) {
    const counting::Spot at = spot(cell);
    if (!is_number(game_[cell]) || knowledge_[at] == Fact::clue) return;
    if (knowledge_[at] == Fact::unknown) knowledge_.settle(at, Fact::safe);
    knowledge_.open(at, number_of(game_[cell]));
    if (kept_) kept_->note_opened(at);
  });
  knowledge_.propagate();
}

bool WindowSolver::knows_safe(std::span<const Cell> cells) const {
  return std::ranges::all_of(cells, [&](Cell cell) { return knowledge_[spot(cell)] == Fact::safe; });
}

bool WindowSolver::knows_a_mine(std::span<const Cell> cells) const {
  return std::ranges::any_of(cells, [&](Cell cell) { return knowledge_[spot(cell)] == Fact::mine; });
}

Judgement WindowSolver::weigh(std::span<const Cell> cells, Budget& budget) {
  keep_parts(budget);
  const auto judgement = kept_ ? weigh_by_kept_parts(cells, budget) : std::nullopt;
  return judgement ? *judgement : weigh_by_whole_count(cells, budget);
}

void WindowSolver::keep_parts(Budget budget) {
  // A shorter frontier is counted faster than it is kept.
  constexpr int least_clues = 128;
  if (!kept_ && !too_hard_) {
    int clues = 0;
    knowledge_.for_each_live_clue([&](counting::Spot /*clue*/) { ++clues; });
    if (clues >= least_clues) kept_.emplace(knowledge_);
  }
  if (!kept_ || kept_->update(budget)) return;
  steps_ += kept_->steps_taken();
  kept_.reset();
  too_hard_ = true;
}

std::optional<Judgement> WindowSolver::weigh_by_kept_parts(std::span<const Cell> cells, Budget budget) {
  if (knows_safe(cells)) return Judgement{Verdict::proven, 0};
  if (!kept_->share_mines()) return std::nullopt;
  std::vector<counting::Spot> unknown;
  for (const Cell cell : cells) {
    if (knowledge_[spot(cell)] == Fact::unknown) unknown.push_back(spot(cell));
  }
  const auto safety = knows_a_mine(cells) ? 0 : kept_->safety(unknown, budget);
  const bool needless = has_safe_cell();
  const auto best = needless ? 0 : kept_->lowest_risk(budget);
  if (!safety || !best) return std::nullopt;
  return judgement_of(*safety, needless, best);
}

Judgement WindowSolver::weigh_by_whole_count(std::span<const Cell> cells, Budget& budget) {
  counting::settle_easy(knowledge_);
  if (knows_safe(cells)) return {Verdict::proven, 0};
  const bool exact = count(knowledge_, budget);
  counter_.settle_proven(knowledge_);
  knowledge_.propagate();
  too_hard_ = !exact;
  if (kept_) kept_->note_settled_cells();
  if (knows_safe(cells)) return {Verdict::proven, 0};

  const bool needless = has_safe_cell();
  const auto best = needless ? std::optional(0.) : exact ? std::optional(lowest_risk()) : std::nullopt;
  if (knows_a_mine(cells)) return judgement_of(0, needless, best);
  const auto safety = exact ? joint_safety(cells, budget) : std::nullopt;
  return safety ? judgement_of(*safety, needless, best) : Judgement{};
}

bool WindowSolver::count(const counting::Knowledge& knowledge, Budget& budget) {
  constexpr std::int64_t least_steps = 1'000'000;
  const OddsStatus status = counter_.count(knowledge, budget);
  steps_ += counter_.steps_taken();
  if (status == OddsStatus::exact) return true;
  // A board that is too hard once usually stays so, and a whole game of spent budgets would take hours.
  budget.steps = std::max(budget.steps / 2, least_steps);
  return false;
}

bool WindowSolver::has_safe_cell() {
  std::vector<counting::Spot>& found = knowledge_.found_safe();
  while (!found.empty() && knowledge_[found.back()] != Fact::safe) found.pop_back();
  return !found.empty();
}

double WindowSolver::lowest_risk() const {
  double lowest = counter_.interior().cells > 0 ? counter_.interior_risk() : 1;
  for (const counting::Spot at : counter_.frontier().cells()) lowest = std::min(lowest, counter_.risk(at));
  return lowest;
}

/// The chance that all the cells are safe: that of each, given that those before it are. Exactly 0 only if
/// that is proven. The counter must hold an exact count.
std::optional<double> WindowSolver::joint_safety(std::span<const Cell> cells, Budget& budget) {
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
