#include "sapper/analysis/judge.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "sapper/umpire/fifty_fifty.hpp"

namespace sapper {
namespace {

/// Nearly every move is proven by the numbers this close to it.
constexpr int local_margin = 12;
constexpr int wide_margin = 127;
constexpr int fifty_fifty_margin = 24;
constexpr int max_hint_cells = 256 * 256;

Cell in_window(Cell on_board, Rect window) { return {on_board.col - window.left, on_board.row - window.top}; }

Rect bounds_of(std::span<const Cell> cells) {
  Rect bounds;
  for (const Cell cell : cells) bounds = bounds.joined(Rect::of(cell));
  return bounds;
}

bool holds(Rect outer, Rect inner) { return outer.joined(inner) == outer; }

}  // namespace

/// Holds every clue, the given cells, and some that no clue touches if the board has any. So its odds
/// are those of the whole board.
Rect Judge::in_play(Rect cells) const { return around(opened_.joined(cells), 2); }

void Judge::note_opened(Rect cells) {
  opened_ = opened_.joined(cells);
  if (solver_ && !holds(solver_->window(), in_play(cells))) solver_.reset();
  if (solver_) solver_->note_opened(cells);
}

Judgement Judge::judge(std::span<const Cell> cells) {
  if (game_.phase() == Phase::ready && game_.rules().start != Start::any &&
      !game_.layout()->is_mine(cells[0])) {
    return {Verdict::proven, 0};
  }
  if (game_.rules().cascade) return {};
  Judgement found = weigh(cells);
  if (found.verdict == Verdict::proven || found.verdict == Verdict::unknown) return found;
  if (!odds_hold_under_cap())
    return found.verdict == Verdict::blunder ? Judgement{found.verdict, 1} : Judgement{};
  const bool may_be_even = cells.size() > 1 || std::abs(*found.probability - 0.5) < 1e-6;
  if (found.verdict == Verdict::needless_guess && may_be_even && risks_only_fifty_fifties(cells)) {
    found.verdict = Verdict::forced_guess;
  }
  return found;
}

bool Judge::odds_hold_under_cap() const {
  if (game_.rules().max_number >= Deal::no_cap) return true;
  Position position = game_.position();
  position.max_number = game_.rules().max_number;
  return analyze(position, budget_).status == OddsStatus::exact;
}

bool Judge::risks_only_fifty_fifties(std::span<const Cell> cells) const {
  // Wherever there can be an umpire, this sees what it sees.
  const Rect board = game_.board().size.bounds();
  const Rect window =
      board.area() <= max_guess_rule_cells ? board : around(bounds_of(cells), fifty_fifty_margin);
  umpire::Supposition known{counting::Knowledge(game_.position(window))};
  umpire::Allowance allowance(budget_.steps);
  if (known.count(allowance) != OddsStatus::exact) return false;
  known.settle_proven();
  return std::ranges::all_of(cells, [&](Cell cell) {
    const counting::Spot spot = known.knowledge().spot(in_window(cell, window));
    return known.risk(spot) == 0 || umpire::is_fifty_fifty(known, spot, allowance).value_or(false);
  });
}

Judgement Judge::weigh(std::span<const Cell> cells) {
  const Rect moved = bounds_of(cells);
  const Rect whole = in_play(moved);
  if (whole.area() <= max_cells) {
    if (!solver_ || !holds(solver_->window(), whole)) {
      // Room to grow in, so that the window is seldom read again.
      solver_.emplace(game_, around(whole, std::min(whole.width(), whole.height()) / 4 + local_margin));
    }
    return solver_->knows_safe(cells) ? Judgement{Verdict::proven, 0} : solver_->weigh(cells, budget_);
  }
  // A window's proofs hold on the whole board, but its odds and its want of a proof do not.
  for (const int margin : {local_margin, wide_margin}) {
    const Judgement found = WindowSolver(game_, around(moved, margin)).weigh(cells, budget_);
    if (found.verdict == Verdict::blunder) return {Verdict::blunder, 1};
    if (found.verdict == Verdict::proven) return found;
  }
  return {};
}

Hint Judge::hint(Cell near) const {
  const Rect board = game_.board().size.bounds();
  const Rect whole = board.area() <= max_hint_cells ? board : in_play(Rect::of(near));
  const Rect window = whole.area() <= max_hint_cells ? whole : around(Rect::of(near), wide_margin);
  Hint hint = find_hint(game_.position(window), {in_window(near, window), budget_});
  if (window != whole && hint.status != HintStatus::safe) hint.status = HintStatus::unknown;
  shift_cells(hint, {window.left, window.top});
  return hint;
}

}  // namespace sapper
