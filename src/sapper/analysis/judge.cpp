#include "sapper/analysis/judge.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace sapper {
namespace {

/// Nearly every move is proven by the numbers this close to it.
constexpr int local_margin = 12;
constexpr int wide_margin = 127;
constexpr int max_hint_cells = 256 * 256;
constexpr std::int64_t least_steps = 1'000'000;

Cell on_board(Cell in_window, Rect window) {
  return {in_window.col + window.left, in_window.row + window.top};
}
Cell in_window(Cell on_board, Rect window) { return {on_board.col - window.left, on_board.row - window.top}; }

void place_on_board(Hint& hint, Rect window) {
  const auto place = [&](auto&... lists) {
    for (std::vector<Cell>* cells : {&lists...}) {
      for (Cell& cell : *cells) cell = on_board(cell, window);
    }
  };
  place(hint.flags_used, hint.wrong_flags, hint.conflict);
  for (ProofStep& step : hint.steps) {
    place(step.clues, step.given, step.safe, step.mined);
    for (ProofLine& line : step.lines) {
      place(line.cells, line.safe, line.mined);
      for (ProofClue& clue : line.clues) clue.cell = on_board(clue.cell, window);
    }
  }
}

bool lists(const std::vector<Cell>& cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

std::optional<double> lowest_risk(const Odds& odds) {
  if (!odds.safe.empty()) return 0;
  if (odds.status != OddsStatus::exact) return std::nullopt;
  double lowest = 1;
  for (const double risk : odds.probabilities) lowest = std::fmin(lowest, risk);
  return lowest;
}

}  // namespace

/// Holds every clue, the given cells, and some that no clue touches if the board has any. So its odds
/// are those of the whole board.
Rect Judge::in_play(Rect cells) const { return around(opened_.joined(cells), 2); }

bool Judge::all_proven(std::span<const Cell> cells) const {
  return std::ranges::all_of(cells, [&](Cell cell) { return proven_safe_.has(cell); });
}

Odds Judge::solve(const Position& position) {
  Odds odds = analyze(position, budget_);
  // A board that is too hard once usually stays so, and a whole game of spent budgets would take hours.
  if (odds.status == OddsStatus::partial) budget_.steps = std::max(budget_.steps / 2, least_steps);
  return odds;
}

Judgement Judge::judge(std::span<const Cell> cells) {
  if (game_.phase() == Phase::ready && game_.rules().start != Start::any &&
      !game_.layout()->is_mine(cells[0])) {
    return {Verdict::proven, 0};
  }
  if (game_.rules().cascade) return {};
  if (all_proven(cells)) return {Verdict::proven, 0};

  Rect moved;
  for (const Cell cell : cells) moved = moved.joined(Rect::of(cell));
  const Rect whole = in_play(moved);
  const Rect local = around(moved, local_margin);
  if (whole.area() > 4 * local.area()) {
    if (const Judgement found = weigh(local, cells); found.verdict == Verdict::proven) return found;
  }
  if (whole.area() <= max_cells) return weigh(whole, cells);
  // A window's proofs hold on the whole board, but its odds and its want of a proof do not.
  const Judgement found = weigh(around(moved, wide_margin), cells);
  if (found.verdict == Verdict::blunder) return {Verdict::blunder, 1};
  return found.verdict == Verdict::proven ? found : Judgement{};
}

Judgement Judge::weigh(Rect window, std::span<const Cell> cells) {
  Position position = game_.position(window);
  Odds odds = solve(position);
  for (const Cell cell : odds.safe) proven_safe_.add(on_board(cell, window));
  if (all_proven(cells)) return {Verdict::proven, 0};

  std::vector<Cell> risked;
  for (const Cell cell : cells) {
    if (!proven_safe_.has(cell)) risked.push_back(in_window(cell, window));
  }
  const auto best = lowest_risk(odds);
  const Verdict guess = odds.safe.empty() ? Verdict::forced_guess : Verdict::needless_guess;
  const auto safety = joint_safety(std::move(position), std::move(odds), risked);
  if (!safety) return {};
  return {*safety == 0 ? Verdict::blunder : guess, 1 - *safety, best};
}

/// The chance that all the cells are safe: that of each, given that those before it are. Exactly 0 only if
/// that is proven.
std::optional<double> Judge::joint_safety(Position position, Odds odds, std::span<const Cell> cells) {
  double safety = 1;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i > 0) odds = solve(position);
    if (std::ranges::any_of(cells.subspan(i), [&](Cell cell) { return lists(odds.mined, cell); })) return 0;
    if (odds.status != OddsStatus::exact) return std::nullopt;
    constexpr double least_safety = 0x1p-53;
    safety *= std::max(1 - odds.probabilities[position.size.index(cells[i])], least_safety);
    position[cells[i]] = Tile::muted;
  }
  return safety;
}

Hint Judge::hint(Cell near) const {
  const Rect board = game_.board().size.bounds();
  const Rect whole = board.area() <= max_hint_cells ? board : in_play(Rect::of(near));
  const Rect window = whole.area() <= max_hint_cells ? whole : around(Rect::of(near), wide_margin);
  Hint hint = find_hint(game_.position(window), {in_window(near, window), budget_});
  if (window != whole && hint.status != HintStatus::safe) hint.status = HintStatus::unknown;
  place_on_board(hint, window);
  return hint;
}

}  // namespace sapper
