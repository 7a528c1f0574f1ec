#include "sapper/analysis/judge.hpp"

#include <algorithm>
#include <vector>

#include "sapper/analysis/follower.hpp"

namespace sapper {
namespace {

/// Nearly every move is proven by the numbers this close to it.
constexpr int local_margin = 12;
constexpr int wide_margin = 127;
constexpr int max_hint_cells = 256 * 256;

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

bool holds(Rect outer, Rect inner) { return outer.joined(inner) == outer; }

}  // namespace

/// Holds every clue, the given cells, and some that no clue touches if the board has any. So its odds
/// are those of the whole board.
Rect Judge::in_play(Rect cells) const { return around(opened_.joined(cells), 2); }

Judge::Judge(const Game& game) : game_(game) {}

void Judge::note_opened(Rect cells) {
  opened_ = opened_.joined(cells);
  if (follower_ && !holds(follower_->window(), in_play(cells))) follower_.reset();
  if (follower_) follower_->note_opened(cells);
}

Judgement Judge::judge(std::span<const Cell> cells) {
  if (game_.phase() == Phase::ready && game_.rules().start != Start::any &&
      !game_.layout()->is_mine(cells[0])) {
    return {Verdict::proven, 0};
  }
  if (game_.rules().cascade) return {};

  Rect moved;
  for (const Cell cell : cells) moved = moved.joined(Rect::of(cell));
  const Rect whole = in_play(moved);
  if (whole.area() <= max_cells) {
    if (!follower_ || !holds(follower_->window(), whole)) {
      // Room to grow in, so that the window is seldom read again.
      follower_ = std::make_shared<Follower>(
          game_, around(whole, std::min(whole.width(), whole.height()) / 4 + local_margin));
    }
    return follower_->knows_safe(cells) ? Judgement{Verdict::proven, 0} : follower_->weigh(cells, budget_);
  }
  // A window's proofs hold on the whole board, but its odds and its want of a proof do not.
  for (const int margin : {local_margin, wide_margin}) {
    const Judgement found = Follower(game_, around(moved, margin)).weigh(cells, budget_);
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
  place_on_board(hint, window);
  return hint;
}

}  // namespace sapper
