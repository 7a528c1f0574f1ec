#include "sapper/solver/proof_moves.hpp"

#include <cstdlib>
#include <deque>
#include <set>

namespace sapper::proofs {
namespace {

/// Whether the cell `steps` along the line from `from` through `to` is a number that needs this many.
bool needs_along(const Sketch& sketch, Cell from, Cell to, int steps, int need) {
  const Cell cell{from.col + (to.col - from.col) * steps, from.row + (to.row - from.row) * steps};
  const Position& position = sketch.position();
  return position.size.contains(cell) && is_number(position[cell]) && sketch.need(cell) == need;
}

/// The longer names are kept for numbers that face one straight wall, where the familiar answer holds.
bool face_a_wall(const Sketch& sketch, Cell from, Cell to, int length) {
  Cells numbers;
  for (int i = 0; i < length; ++i) {
    numbers.push_back({from.col + (to.col - from.col) * i, from.row + (to.row - from.row) * i});
  }
  const Cells wall = sketch.undecided_around(numbers);
  return std::ranges::all_of(wall, [&](Cell cell) {
    return from.row == to.row ? cell.row == wall[0].row : cell.col == wall[0].col;
  });
}

std::optional<Pattern> pattern_of(const Sketch& sketch, Cell heavy, Cell light) {
  if (squared_distance(heavy, light) != 1 || sketch.need(light) != 1) return std::nullopt;
  if (sketch.need(heavy) == 1) return Pattern::one_one;
  if (sketch.need(heavy) != 2) return std::nullopt;
  if (needs_along(sketch, light, heavy, 2, 1) && face_a_wall(sketch, light, heavy, 3)) {
    return Pattern::one_two_one;
  }
  if (needs_along(sketch, light, heavy, 2, 2) && needs_along(sketch, light, heavy, 3, 1) &&
      face_a_wall(sketch, light, heavy, 4)) {
    return Pattern::one_two_two_one;
  }
  return Pattern::one_two;
}

std::vector<ProofLine> lines_of(const Sketch& sketch, Inference inference) {
  if (inference.light) return sketch.read(*inference.heavy, *inference.light);
  if (inference.heavy) {
    if (auto line = sketch.read(*inference.heavy)) return {*line};
  } else if (sketch.mines_left() == 0) {
    if (Cells rest = sketch.undecided_cells(); !rest.empty()) {
      return {{.reason = Reason::all_found, .safe = std::move(rest), .mines = sketch.position().mines}};
    }
  }
  return {};
}

class MineSearch {
 public:
  MineSearch(Sketch& sketch, const Cells& clues, Until until)
      : sketch_(sketch), clues_(clues), allowed_(clues.begin(), clues.end()), until_(until) {}

  Closure run(Grade grade) {
    // With no cell known to be safe, whether a number is crowded does not depend on any other.
    for (const Cell clue : clues_) {
      const auto line = sketch_.read(clue);
      if (line && line->reason == Reason::crowded) note_lemma({clue}, line->mined);
    }
    for (const Cell clue : clues_) note_if_full(clue);
    if (grade != Grade::basic) try_pairs();
    if (closure_.endings.empty() && !lines_of(sketch_, {}).empty()) closure_.endings.emplace_back();
    return std::move(closure_);
  }

 private:
  bool done() const { return until_ == Until::first_ending && !closure_.endings.empty(); }

  void note_lemma(Inference inference, const Cells& mines) {
    for (const Cell mine : mines) {
      sketch_.mark(mine, true);
      closure_.finder[mine] = closure_.lemmas.size();
    }
    closure_.lemmas.push_back(inference);
  }

  void note_if_full(Cell clue) {
    if (sketch_.need(clue) == 0 && sketch_.room(clue) > 0) closure_.endings.push_back({clue});
  }

  /// Only the light number's mines matter to a pair, so it alone is looked at again after a find.
  void try_pairs() {
    for (std::deque<Cell> waiting(clues_.begin(), clues_.end()); !waiting.empty() && !done();
         waiting.pop_front()) {
      const Cell light = waiting.front();
      for (const Cell heavy : sketch_.partners(light)) {
        if (!done() && allowed_.contains(heavy)) try_pair(heavy, light, waiting);
      }
    }
  }

  void try_pair(Cell heavy, Cell light, std::deque<Cell>& waiting) {
    const std::vector<ProofLine> lines = sketch_.read(heavy, light);
    if (lines.empty() || is_contradiction(lines.back())) return;
    if (!lines.back().safe.empty()) return closure_.endings.push_back({heavy, light});
    note_lemma({heavy, light}, lines.back().mined);
    for (const Cell mine : lines.back().mined) {
      for (const Cell clue : sketch_.clues_around(mine)) {
        if (!allowed_.contains(clue)) continue;
        note_if_full(clue);
        waiting.push_back(clue);
      }
    }
  }

  Sketch& sketch_;
  const Cells& clues_;
  std::set<Cell> allowed_;
  Until until_;
  Closure closure_;
};

/// Of the numbers around a mine that have only mines beside them, the one that gives most of those wanted.
std::optional<Cell> best_crowded(const Sketch& sketch, Cell mine, const std::set<Cell>& wanted) {
  std::optional<Cell> best;
  std::ptrdiff_t most = 0;
  for (const Cell clue : sketch.clues_around(mine)) {
    if (sketch.room(clue) != 0) continue;
    const auto gives =
        std::ranges::count_if(sketch.mines_around(clue), [&](Cell cell) { return wanted.contains(cell); });
    if (gives > most) {
      most = gives;
      best = clue;
    }
  }
  return best;
}

}  // namespace

Cells Inference::clues() const {
  if (light) return {*heavy, *light};
  return heavy ? Cells{*heavy} : Cells{};
}

std::optional<ProofStep> take_step(Sketch& sketch, Inference inference) {
  ProofStep step{.clues = inference.clues(), .lines = lines_of(sketch, inference)};
  if (step.lines.empty() || is_contradiction(step.lines.back())) return std::nullopt;
  if (inference.light) {
    step.grade = Grade::pair;
    step.pattern = pattern_of(sketch, *inference.heavy, *inference.light);
  }
  if (step.clues.empty()) step.given = sketch.marked_mines();
  for (const Cell clue : step.clues) append(step.given, sketch.mines_around(clue));
  step.given = tidied(std::move(step.given));
  for (const ProofLine& line : step.lines) {
    append(step.safe, line.safe);
    append(step.mined, line.mined);
    sketch.mark(line);
  }
  return step;
}

Closure find_mines(Sketch& sketch, const Cells& clues, Grade grade, Until until) {
  return MineSearch(sketch, clues, until).run(grade);
}

Cells premises(const Sketch& sketch, Inference inference) {
  if (!inference.heavy) return sketch.marked_mines();
  if (!inference.light) return sketch.mines_around(*inference.heavy);
  // A mine that the heavy number touches counts on both sides of the argument, found or not.
  Cells mines = sketch.mines_around(*inference.light);
  std::erase_if(mines, [&](Cell mine) { return touch(mine, *inference.heavy); });
  return mines;
}

std::vector<Inference> support(const Sketch& sketch, const Closure& closure, const Cells& mines) {
  std::set<Cell> wanted;
  std::set<Cell> seen;
  const auto want = [&](const Cells& cells) {
    for (const Cell cell : cells) {
      if (closure.finder.contains(cell) && seen.insert(cell).second) wanted.insert(cell);
    }
  };
  std::vector<Inference> lemmas;
  std::set<std::size_t> pairs;
  for (want(mines); !wanted.empty();) {
    const Cell mine = *wanted.begin();
    const std::size_t finder = closure.finder.at(mine);
    if (closure.lemmas[finder].light) {
      wanted.erase(mine);
      if (!pairs.insert(finder).second) continue;
      lemmas.push_back(closure.lemmas[finder]);
      want(premises(sketch, lemmas.back()));
    } else {
      lemmas.push_back({best_crowded(sketch, mine, wanted)});
      for (const Cell given : sketch.mines_around(*lemmas.back().heavy)) {
        wanted.erase(given);
        seen.insert(given);
      }
    }
  }
  return lemmas;
}

}  // namespace sapper::proofs
