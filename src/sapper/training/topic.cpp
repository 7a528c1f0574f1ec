#include "sapper/training/topic.hpp"

#include <algorithm>

#include "sapper/solver/proof_board.hpp"

namespace sapper::training {
namespace {

using proofs::Cells;

/// One step along a row or a column.
struct Way {
  int right = 0;
  int down = 0;

  static Way between(Cell from, Cell to) { return {to.col - from.col, to.row - from.row}; }

  Way across() const { return {-down, right}; }
  Cell from(Cell cell, int steps = 1) const { return {cell.col + right * steps, cell.row + down * steps}; }
  /// How far `to` lies beyond `from`, going this way.
  int lead(Cell from, Cell to) const { return (to.col - from.col) * right + (to.row - from.row) * down; }
};

bool side_by_side(Cell a, Cell b) { return proofs::squared_distance(a, b) == 1; }

/// The covered cells that the step speaks of, other than the mines that it takes as given.
Cells cells_at_issue(const ProofStep& step) {
  Cells cells;
  for (const ProofLine& line : step.lines) {
    for (const Cells* some : {&line.cells, &line.safe, &line.mined}) proofs::append(cells, *some);
  }
  std::erase_if(cells, [&](Cell cell) { return proofs::has(step.given, cell); });
  return cells;
}

bool is_hole(Cell inner, Cell outer, const Cells& covered) {
  const Way across = Way::between(outer, inner).across();
  return std::ranges::all_of(std::array{-1, 1}, [&](int side) {
    return proofs::has(covered, across.from(inner, side)) && !proofs::has(covered, across.from(outer, side));
  });
}

/// Whether five covered cells wrap around `tip`, with `neighbour` along one of the two walls.
bool is_tip(Cell tip, Cell neighbour, const Cells& covered) {
  const Way ahead = Way::between(neighbour, tip);
  const Way across = ahead.across();
  const auto is_covered = [&](int forward, int side) {
    return proofs::has(covered, across.from(ahead.from(tip, forward), side));
  };
  return is_covered(1, -1) && is_covered(1, 0) && is_covered(1, 1) &&
         std::ranges::any_of(std::array{-1, 1}, [&](int side) {
           return is_covered(0, side) && is_covered(-1, side) && !is_covered(0, -side);
         });
}

/// Whether three numbers make an L, with all that is at issue around the outside of it.
bool turns_a_corner(const ProofStep& step) {
  if (step.clues.size() != 3) return false;
  const Cells covered = cells_at_issue(step);
  for (std::size_t i = 0; i < 3; ++i) {
    const Cell tip = step.clues[i];
    const Cell a = step.clues[(i + 1) % 3];
    const Cell b = step.clues[(i + 2) % 3];
    if (!side_by_side(tip, a) || !side_by_side(tip, b) || !proofs::touch(a, b)) continue;
    return std::ranges::all_of(covered, [&](Cell cell) {
      return Way::between(a, tip).lead(tip, cell) > 0 || Way::between(b, tip).lead(tip, cell) > 0;
    });
  }
  return false;
}

Topic topic_of_pair(const ProofStep& step) {
  const Cell a = step.clues[0];
  const Cell b = step.clues[1];
  if (side_by_side(a, b)) {
    const Cells covered = cells_at_issue(step);
    if (is_hole(a, b, covered) || is_hole(b, a, covered)) return Topic::hole;
    if (is_tip(a, b, covered) || is_tip(b, a, covered)) return Topic::corner;
  }
  if (!step.pattern) return Topic::pair;
  if (!step.given.empty()) return Topic::reduction;
  return from_name<Topic>(name_of(*step.pattern)).value_or(Topic::pair);
}

}  // namespace

Topic topic_of(const std::vector<ProofStep>& proof) {
  if (proof.empty()) return Topic::basic;
  const Grade grade = grade_of(proof);
  // "Every mine is found" is a basic step, but what it takes is counting.
  if (grade == Grade::count || proof.back().clues.empty()) return Topic::count;
  if (grade == Grade::basic) return Topic::basic;
  const ProofStep& hardest = *std::ranges::find(proof.rbegin(), proof.rend(), grade, &ProofStep::grade);
  if (grade == Grade::pair) return topic_of_pair(hardest);
  return turns_a_corner(hardest) ? Topic::corner : Topic::chain;
}

Grade grade_of(const std::vector<ProofStep>& proof) {
  Grade grade = Grade::basic;
  for (const ProofStep& step : proof) grade = std::max(grade, step.grade);
  return grade;
}

int size_of(const std::vector<ProofStep>& proof) {
  int sentences = 0;
  for (const ProofStep& step : proof) sentences += static_cast<int>(step.lines.size());
  return sentences;
}

}  // namespace sapper::training
