#include "sapper/training/cell_proof.hpp"

#include <algorithm>
#include <optional>

#include "sapper/solver/proof_chain.hpp"
#include "sapper/solver/proof_moves.hpp"
#include "sapper/solver/proof_oracle.hpp"
#include "sapper/training/givens.hpp"

namespace sapper::training {
namespace {

using proofs::Cells;
using proofs::has;
using proofs::Sketch;

Cells nearest_first(Cells cells, Cell to) {
  std::ranges::stable_sort(cells, {}, [&](Cell cell) { return proofs::squared_distance(cell, to); });
  return cells;
}

/// Finds a set of numbers that decides the target and has none to spare, and then reads all that they say.
class CellProver {
 public:
  CellProver(const Position& position, Cell target) : sketch_(position), oracle_({}), target_(target) {
    for (const Cell flag : cells_showing(position, Tile::flag)) sketch_.mark(flag, true);
  }

  std::vector<ProofStep> run() {
    if (auto step = single_step()) return {*std::move(step)};
    clues_ = nearest_first(sketch_.live_clues(), target_);
    if (!decides(clues_)) grade_ = Grade::count;
    if (!decides(clues_)) return {};
    clues_ = oracle_.shrink(std::move(clues_), [&](const Cells& fewer) { return decides(fewer); });

    std::vector<ProofStep> steps;
    while (sketch_.is_undecided(target_)) {
      auto step = short_step();
      if (!step) step = long_step();
      if (!step) return {};
      steps.push_back(*std::move(step));
    }
    return steps;
  }

 private:
  /// The inferences from one of `clues`, and then from two.
  std::vector<proofs::Inference> inferences(const Cells& clues) const {
    std::vector<proofs::Inference> all;
    for (const Cell clue : clues) all.push_back({clue});
    for (const Cell light : clues) {
      for (const Cell heavy : sketch_.partners(light)) {
        if (has(clues, heavy)) all.push_back({heavy, light});
      }
    }
    all.emplace_back();
    return all;
  }

  std::optional<ProofStep> single_step() {
    constexpr int pair_reach = 3;
    Cells near = sketch_.live_clues();
    std::erase_if(near, [&](Cell clue) { return !Rect::of(target_).grown(pair_reach).contains(clue); });
    for (const proofs::Inference inference : inferences(near)) {
      const Sketch::Draft draft(sketch_);
      auto step = proofs::take_step(sketch_, inference);
      if (!sketch_.is_undecided(target_)) return step;
    }
    return std::nullopt;
  }

  bool decides(const Cells& clues) const {
    Position position = sketch_.position();
    for_each_cell(position.size.bounds(), [&](Cell cell) {
      if (is_number(position[cell]) && !has(clues, cell)) position[cell] = Tile::muted;
    });
    if (grade_ != Grade::count) {
      // With this much room beyond the board, the count of mines tells nothing.
      position.cells_beyond += 2 * position.size.area();
      position.mines += position.size.area();
    }
    const Odds odds = analyze_with_flags(std::move(position));
    return has(odds.safe, target_) || has(odds.mined, target_);
  }

  std::optional<ProofStep> short_step() {
    for (const proofs::Inference inference : inferences(clues_)) {
      if (auto step = proofs::take_step(sketch_, inference)) return step;
    }
    return std::nullopt;
  }

  std::optional<ProofStep> long_step() {
    std::erase_if(clues_, [&](Cell clue) { return sketch_.room(clue) == 0; });
    Cells safe = oracle_.ask(sketch_, clues_, grade_).safe;
    if (safe.empty()) return refute_safety();
    if (has(safe, target_)) safe = {target_};
    ProofStep step = proofs::walk_through(sketch_, clues_, safe, grade_);
    if (step.safe.empty()) return std::nullopt;
    for (const Cell cell : step.safe) {
      if (sketch_.is_undecided(cell)) sketch_.mark(cell, false);
    }
    return step;
  }

  /// Hints only ever end in a safe cell, so the argument for a mine is made here.
  std::optional<ProofStep> refute_safety() {
    ProofStep step{.grade = Grade::chain, .clues = clues_, .mined = {target_}};
    for (const Cell clue : clues_) proofs::append(step.given, sketch_.mines_around(clue));
    step.given = proofs::tidied(std::move(step.given));
    step.lines = {{.reason = Reason::suppose_safe, .depth = 1, .safe = {target_}}};
    if (!reach_contradiction(step.lines)) return std::nullopt;
    step.lines.push_back({.reason = Reason::so_mine, .mined = {target_}});
    sketch_.mark(target_, true);
    return step;
  }

  bool reach_contradiction(std::vector<ProofLine>& lines) {
    const Sketch::Draft draft(sketch_);
    sketch_.mark(lines.back());
    for (std::size_t before = 0; before < lines.size();) {
      before = lines.size();
      for (const Cell clue : clues_) {
        auto line = sketch_.read(clue);
        if (!line) continue;
        line->depth = 1;
        lines.push_back(*std::move(line));
        if (proofs::is_contradiction(lines.back())) return true;
        sketch_.mark(lines.back());
      }
    }
    return false;
  }

  Sketch sketch_;
  proofs::Oracle oracle_;
  Cell target_;
  Cells clues_;
  Grade grade_ = Grade::chain;
};

}  // namespace

std::vector<ProofStep> prove_cell(const Position& position, Cell target) {
  return CellProver(position, target).run();
}

std::vector<Cell> counterexample(const Position& position, Cell target) {
  const Sketch sketch(position);
  Cells near = sketch.undecided_around(sketch.clues_around(target));
  std::erase_if(near, [&](Cell cell) { return cell == target || position[cell] == Tile::flag; });

  Position supposed = position;
  supposed[target] = Tile::flag;
  Cells mines{target};
  for (const Cell cell : nearest_first(std::move(near), target)) {
    const bool mined = has(analyze_with_flags(supposed).mined, cell);
    supposed[cell] = mined ? Tile::flag : Tile::muted;
    if (mined) mines.push_back(cell);
  }
  return mines;
}

}  // namespace sapper::training
