#include "sapper/solver/proof_oracle.hpp"

#include "sapper/solver/examine.hpp"

namespace sapper::proofs {
namespace {

/// Reading a cell for a question costs about this many of the solver's steps.
constexpr std::int64_t steps_per_cell = 100;
/// The share of the budget that one question may take.
constexpr std::int64_t questions_per_budget = 100;

/// The part of the sketch within `box`, with no numbers but `clues`. Marked cells become open, and each
/// number what it still needs.
Position cut_out(const Sketch& sketch, const Cells& clues, Rect box, const Cells& covered) {
  Position part;
  part.size = {box.width(), box.height()};
  part.tiles.assign(box.area(), Tile::muted);
  const auto tile = [&](Cell cell) -> Tile& { return part[{cell.col - box.left, cell.row - box.top}]; };
  for (const Cell cell : covered) tile(cell) = Tile::covered;
  for (const Cell clue : clues) tile(clue) = number_tile(std::max(0, sketch.need(clue)));
  return part;
}

}  // namespace

Oracle::Oracle(Budget budget)
    : each_{budget.steps / questions_per_budget, budget.bytes}, work_left_(budget.steps / steps_per_cell) {}

Oracle::Verdict Oracle::ask(const Sketch& sketch, const Cells& clues, Grade grade) {
  const bool counting = grade == Grade::count;
  const Size size = sketch.position().size;
  Rect box = counting ? size.bounds() : Rect{};
  for (const Cell clue : clues) box = box.joined(size.around(clue));
  if (box.empty()) return {};

  const Cells covered = counting ? sketch.undecided_cells() : sketch.undecided_around(clues);
  Position part = cut_out(sketch, clues, box, covered);
  // Without the count, there is room beyond the window for whatever the numbers leave over.
  part.mines = counting ? sketch.mines_left() : static_cast<int>(covered.size());
  part.cells_beyond = counting ? sketch.position().cells_beyond : part.mines;

  counting::Counter counter;
  Odds odds = counting::examine(part, each_, counter);
  const bool complete = odds.status != OddsStatus::partial;
  spend(box.area() + (complete ? counter.steps_taken() : each_.steps) / steps_per_cell);
  for (Cell& cell : odds.safe) cell = {cell.col + box.left, cell.row + box.top};
  return {std::move(odds.safe), complete};
}

Cells Oracle::shrink(Cells clues, const std::function<bool(const Cells&)>& holds) {
  // Needless clues come in runs, so the bite doubles for as long as it succeeds.
  std::ptrdiff_t bite = 1;
  for (std::ptrdiff_t untried = std::ssize(clues); untried > 0 && !spent();) {
    bite = std::min(bite, untried);
    Cells fewer = clues;
    fewer.erase(fewer.begin() + untried - bite, fewer.begin() + untried);
    spend(std::ssize(clues));
    if (holds(fewer)) {
      clues = std::move(fewer);
      untried -= bite;
      bite *= 2;
    } else if (bite > 1) {
      bite /= 2;
    } else {
      --untried;
    }
  }
  return clues;
}

}  // namespace sapper::proofs
