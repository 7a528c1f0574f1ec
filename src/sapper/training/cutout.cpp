#include "sapper/training/cutout.hpp"

#include <algorithm>
#include <utility>

#include "sapper/training/cell_proof.hpp"
#include "sapper/training/givens.hpp"

namespace sapper::training {
namespace {

/// Opens a safe cell, and spreads from a zero.
void reveal(Excerpt& excerpt, Cell start) {
  for (std::vector<Cell> waiting{start}; !waiting.empty();) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    const int number = excerpt.layout.number(cell);
    excerpt.position[cell] = number_tile(number);
    if (number > 0) continue;
    for_each_neighbour(excerpt.position.size, cell, [&](Cell beside) {
      if (!is_open(excerpt.position[beside])) waiting.push_back(beside);
    });
  }
}

/// `shown` is a `Game` or a `Position`. Where the cut leaves a zero beside covered cells, it stays unspread.
template <class Shown>
Excerpt excerpt_of(const Layout& layout, const Shown& shown, Rect window) {
  const Size size{window.width(), window.height()};
  const auto outer = [&](Cell cell) { return Cell{cell.col + window.left, cell.row + window.top}; };
  BitGrid mines(size);
  for_each_cell(size.bounds(), [&](Cell cell) {
    if (layout.is_mine(outer(cell))) mines.add(cell);
  });
  Excerpt excerpt{Layout(std::move(mines))};
  excerpt.position = Position(excerpt.layout.board());
  for_each_cell(size.bounds(), [&](Cell cell) {
    const Tile tile = shown[outer(cell)];
    if (is_number(tile)) excerpt.position[cell] = number_tile(excerpt.layout.number(cell));
    if (tile == Tile::flag) excerpt.position[cell] = Tile::flag;
  });
  return excerpt;
}

/// All that the proof looks at.
Rect extent_of(const Puzzle& puzzle, Cell target) {
  Rect extent = Rect::of(target).grown(puzzle.proof.empty() ? max_puzzle_side : 0);
  for (const ProofStep& step : puzzle.proof) {
    for (const Cell clue : step.clues) extent = extent.joined(Rect::of(clue).grown(1));
  }
  if (puzzle.topic == Topic::count) {
    for (const Cell cell : cells_showing(puzzle.position, Tile::covered)) {
      extent = extent.joined(Rect::of(cell).grown(1));
    }
  }
  return extent.clipped(puzzle.position.size.bounds());
}

/// Plays the trivial moves outside `kept`, which the cut or the player's order of play left lying about.
/// Beside a proof that is itself trivial they distract from nothing, and playing them might leave only the
/// answer.
void clear_distractions(Excerpt& excerpt, Rect kept, Topic topic) {
  Position& position = excerpt.position;
  for (Position before; before != position;) {
    before = position;
    Position flagged = position;
    flag_plain_mines(flagged);
    for_each_cell(position.size.bounds(), [&](Cell cell) {
      if (topic == Topic::basic && position[cell] != number_tile(0)) return;
      if (!kept.contains(cell) && flagged[cell] == Tile::flag) position[cell] = Tile::flag;
      for (const Cell safe : opened_by_chord(flagged, cell)) {
        if (!kept.contains(safe)) reveal(excerpt, safe);
      }
    });
  }
}

bool has_unspread_zero(const Position& position) {
  return std::ranges::any_of(cells_showing(position, number_tile(0)),
                             [&](Cell zero) { return count_beside(position, zero, Tile::covered) > 0; });
}

/// Whether a cell picked at random would more likely than not be right.
bool gives_itself_away(const Puzzle& puzzle) {
  return 2 * puzzle.answers.size() > cells_showing(puzzle.position, Tile::covered).size();
}

bool has_easier_answer(const Puzzle& puzzle) {
  const Grade grade = grade_of(puzzle.proof);
  return grade > Grade::basic && std::ranges::any_of(puzzle.answers, [&](Cell answer) {
           const auto proof = prove_cell(puzzle.position, answer);
           return !proof.empty() && grade_of(proof) < grade;
         });
}

}  // namespace

Excerpt Excerpt::of(const Game& game, Rect window) { return excerpt_of(*game.layout(), game, window); }

Excerpt Excerpt::part(Rect window) const { return excerpt_of(layout, position, window); }

Rect window_around(Rect focus, int side, Size board) {
  const auto span = [side](int from, int to, int limit) {
    const int length = std::min(std::max(to - from, side), limit);
    const int start = std::clamp((from + to - length) / 2, 0, limit - length);
    return std::pair(start, start + length);
  };
  const auto [left, right] = span(focus.left, focus.right, board.width);
  const auto [top, bottom] = span(focus.top, focus.bottom, board.height);
  return {left, top, right, bottom};
}

std::optional<Cutout> cut_out(Excerpt whole, Goal goal, Cell target) {
  whole.position = without_flags(std::move(whole.position));
  flag_plain_mines(whole.position);
  whole.position[target] = Tile::covered;
  auto original = pose(whole.position, goal, target);
  if (!original || std::ranges::count(original->answers, target) == 0) return std::nullopt;

  const Rect extent = extent_of(*original, target);
  std::optional<Cutout> passable;
  for (const int side : {8, 9, 10, 11, 12, 14, 16}) {
    const Rect window = window_around(extent, side, whole.position.size);
    const Cell inner{target.col - window.left, target.row - window.top};
    Excerpt part = whole.part(window);
    clear_distractions(part,
                       {extent.left - window.left, extent.top - window.top, extent.right - window.left,
                        extent.bottom - window.top},
                       original->topic);
    if (part.position[inner] != Tile::covered || has_unspread_zero(part.position)) continue;
    auto puzzle = pose(std::move(part.position), goal, inner);
    if (!puzzle || puzzle->topic != original->topic || std::ranges::count(puzzle->answers, inner) == 0)
      continue;
    if (!gives_itself_away(*puzzle) && !has_easier_answer(*puzzle)) return Cutout{*std::move(puzzle), inner};
    if (!passable) passable = {*std::move(puzzle), inner};
  }
  return passable ? std::move(passable) : Cutout{*std::move(original), target};
}

}  // namespace sapper::training
