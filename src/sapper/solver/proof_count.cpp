#include "sapper/solver/proof_count.hpp"

#include <limits>

namespace sapper::proofs {
namespace {

struct ClueGroup {
  Cells clues;
  /// In the order of `clues`, so that a search finishes with one number before it starts on the next.
  Cells cells;
  int fewest = std::numeric_limits<int>::max();
  int most = -1;
};

void try_fillings(Sketch& sketch, ClueGroup& group, std::size_t next, int mines, std::int64_t& effort) {
  if (next == group.cells.size()) {
    group.fewest = std::min(group.fewest, mines);
    group.most = std::max(group.most, mines);
    return;
  }
  const Cell cell = group.cells[next];
  for (const bool mine : {false, true}) {
    if (--effort < 0) return;
    const Sketch::Draft draft(sketch);
    sketch.mark(cell, mine);
    const bool broken = std::ranges::any_of(group.clues, [&](Cell clue) {
      return touch(clue, cell) && (sketch.need(clue) < 0 || sketch.need(clue) > sketch.room(clue));
    });
    if (!broken) try_fillings(sketch, group, next + 1, mines + (mine ? 1 : 0), effort);
  }
}

/// Nothing if the effort runs out, or a group cannot be met at all.
std::optional<std::vector<ClueGroup>> measure_groups(Sketch& sketch, Cells clues, std::int64_t& effort) {
  std::erase_if(clues, [&](Cell clue) { return sketch.room(clue) == 0; });
  std::vector<ClueGroup> groups;
  while (!clues.empty()) {
    ClueGroup group{.clues = {clues.front()}};
    clues.erase(clues.begin());
    for (std::size_t i = 0; i < group.clues.size(); ++i) {
      for (const Cell cell : sketch.undecided_around(group.clues[i])) {
        if (!has(group.cells, cell)) group.cells.push_back(cell);
      }
      for (const Cell partner : sketch.partners(group.clues[i])) {
        if (std::erase(clues, partner) != 0) group.clues.push_back(partner);
      }
    }
    try_fillings(sketch, group, 0, 0, effort);
    if (effort < 0 || group.most < 0) return std::nullopt;
    groups.push_back(std::move(group));
  }
  return groups;
}

/// One line a group, then `conclusion` with their cells and the sum of their mines.
std::vector<ProofLine> tally(const Sketch& sketch, const std::vector<ClueGroup>& groups, Reason bound,
                             Reason conclusion) {
  std::vector<ProofLine> lines;
  ProofLine sum{.reason = conclusion, .left = sketch.mines_left()};
  for (const ClueGroup& group : groups) {
    ProofLine line{.reason = bound,
                   .cells = tidied(group.cells),
                   .mines = bound == Reason::at_least ? group.fewest : group.most,
                   .left = sum.left};
    for (const Cell clue : tidied(group.clues)) line.clues.push_back(sketch.quote(clue));
    sum.mines += line.mines;
    append(sum.cells, line.cells);
    lines.push_back(std::move(line));
  }
  sum.cells = tidied(std::move(sum.cells));
  lines.push_back(std::move(sum));
  return lines;
}

}  // namespace

std::vector<ProofLine> count_out(Sketch& sketch, const Cells& clues, std::int64_t& effort) {
  const auto groups = measure_groups(sketch, clues, effort);
  if (!groups) return {};
  std::vector<ProofLine> lines = tally(sketch, *groups, Reason::at_least, Reason::count_full);
  ProofLine& sum = lines.back();
  if (sum.mines != sum.left) return {};
  sum.safe = sketch.undecided_cells();
  std::erase_if(sum.safe, [&](Cell cell) { return has(sum.cells, cell); });
  return sum.safe.empty() ? std::vector<ProofLine>{} : lines;
}

std::vector<ProofLine> count_against(Sketch& sketch, const Cells& clues, std::int64_t& effort) {
  const auto groups = measure_groups(sketch, clues, effort);
  if (!groups) return {};
  std::vector<ProofLine> lines = tally(sketch, *groups, Reason::at_least, Reason::count_over);
  if (lines.back().mines > lines.back().left) return lines;

  lines = tally(sketch, *groups, Reason::at_most, Reason::count_short);
  ProofLine& sum = lines.back();
  sum.mines += sketch.undecided_count() - static_cast<int>(sum.cells.size());
  return sum.mines < sum.left ? lines : std::vector<ProofLine>{};
}

}  // namespace sapper::proofs
