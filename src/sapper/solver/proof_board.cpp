#include "sapper/solver/proof_board.hpp"

#include <cstdlib>
#include <utility>

namespace sapper::proofs {

Cells tidied(Cells cells) {
  std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.row, cell.col); });
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

bool touch(Cell a, Cell b) { return std::abs(a.col - b.col) <= 1 && std::abs(a.row - b.row) <= 1; }

std::int64_t squared_distance(Cell a, Cell b) {
  const std::int64_t across = a.col - b.col;
  const std::int64_t down = a.row - b.row;
  return across * across + down * down;
}

bool is_contradiction(const ProofLine& line) {
  return line.reason == Reason::too_many || line.reason == Reason::too_few || line.reason == Reason::clash ||
         line.reason == Reason::count_over || line.reason == Reason::count_short;
}

Sketch::Draft::~Draft() {
  for (Cells& marked = sketch_.marked_; marked.size() > kept_; marked.pop_back()) {
    if (sketch_.is_mine(marked.back())) --sketch_.mines_;
    sketch_.marks_[sketch_.position_.size.index(marked.back())] = Mark::undecided;
  }
}

Sketch::Sketch(const Position& position) : position_(position), covered_(position.cells_beyond) {
  marks_.reserve(position.tiles.size());
  for (const Tile tile : position.tiles) {
    marks_.push_back(is_open(tile) ? Mark::open : Mark::undecided);
    if (!is_open(tile)) ++covered_;
  }
}

void Sketch::mark(Cell cell, bool mine) {
  if (!is_undecided(cell)) return;
  marks_[position_.size.index(cell)] = mine ? Mark::mine : Mark::safe;
  marked_.push_back(cell);
  if (mine) ++mines_;
}

void Sketch::mark(const ProofLine& line) {
  for (const Cell cell : line.safe) mark(cell, false);
  for (const Cell cell : line.mined) mark(cell, true);
}

Cells Sketch::marked_mines() const {
  Cells mines = marked_;
  std::erase_if(mines, [&](Cell cell) { return !is_mine(cell); });
  return mines;
}

Cells Sketch::live_clues() const {
  Cells clues;
  for_each_cell(position_.size.bounds(), [&](Cell cell) {
    if (is_number(position_[cell]) && room(cell) > 0) clues.push_back(cell);
  });
  return clues;
}

Cells Sketch::undecided_cells() const {
  Cells cells;
  for_each_cell(position_.size.bounds(), [&](Cell cell) {
    if (is_undecided(cell)) cells.push_back(cell);
  });
  return cells;
}

Cells Sketch::undecided_around(const Cells& clues) const {
  Cells cells;
  for (const Cell clue : clues) append(cells, undecided_around(clue));
  return tidied(std::move(cells));
}

Cells Sketch::clues_around(Cell cell) const {
  Cells clues;
  for_each_neighbour(position_.size, cell, [&](Cell other) {
    if (is_number(position_[other])) clues.push_back(other);
  });
  return clues;
}

Cells Sketch::partners(Cell clue) const {
  const Cells own = undecided_around(clue);
  Cells found;
  for_each_cell(Rect::of(clue).grown(2).clipped(position_.size.bounds()), [&](Cell other) {
    if (other == clue || !is_number(position_[other])) return;
    if (std::ranges::any_of(own, [&](Cell cell) { return touch(cell, other); })) found.push_back(other);
  });
  return found;
}

Cells Sketch::around(Cell clue, Mark mark) const {
  Cells cells;
  for_each_cell(position_.size.around(clue), [&](Cell cell) {
    if (at(cell) == mark) cells.push_back(cell);
  });
  return cells;
}

int Sketch::count_around(Cell clue, Mark mark) const {
  int count = 0;
  for_each_cell(position_.size.around(clue), [&](Cell cell) { count += at(cell) == mark ? 1 : 0; });
  return count;
}

std::optional<ProofLine> Sketch::read(Cell clue) const {
  const int wanted = need(clue);
  const int free = room(clue);
  if (wanted < 0) {
    return ProofLine{.reason = Reason::too_many, .clues = {quote(clue)}, .cells = mines_around(clue)};
  }
  if (wanted > free) {
    return ProofLine{.reason = Reason::too_few, .clues = {quote(clue)}, .cells = undecided_around(clue)};
  }
  if (free == 0 || (wanted != 0 && wanted != free)) return std::nullopt;
  if (wanted == free) {
    return ProofLine{.reason = Reason::crowded, .clues = {quote(clue)}, .mined = undecided_around(clue)};
  }
  return ProofLine{.reason = Reason::full,
                   .clues = {quote(clue)},
                   .cells = mines_around(clue),
                   .safe = undecided_around(clue)};
}

std::vector<ProofLine> Sketch::read(Cell heavy, Cell light) const {
  const int allowed = need(light);
  const int wanted = need(heavy);
  if (allowed <= 0 || wanted < allowed || wanted >= room(heavy)) return {};
  Cells shared;
  Cells heavy_only;
  for (const Cell cell : undecided_around(heavy)) (touch(cell, light) ? shared : heavy_only).push_back(cell);
  const int pushed = wanted - static_cast<int>(heavy_only.size());
  if (pushed < allowed) return {};

  const std::vector<ProofClue> clues{quote(heavy), quote(light)};
  if (pushed > allowed) return {{.reason = Reason::clash, .clues = clues, .cells = shared, .mines = pushed}};
  std::vector<ProofLine> lines;
  if (!heavy_only.empty()) {
    lines.push_back({.reason = Reason::overlap, .clues = clues, .cells = shared, .mined = heavy_only});
  }
  Cells light_only = undecided_around(light);
  std::erase_if(light_only, [&](Cell cell) { return touch(cell, heavy); });
  if (!light_only.empty()) {
    const Reason reason = lines.empty() ? Reason::subset : Reason::overlap_rest;
    lines.push_back({.reason = reason, .clues = clues, .cells = shared, .safe = light_only});
  }
  return lines;
}

}  // namespace sapper::proofs
