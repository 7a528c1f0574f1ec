#pragma once

#include <bit>
#include <vector>

#include "sapper/game/game.hpp"
#include "support/layouts.hpp"

// The definitions of the guess rules, applied by listing every layout of a board of a few cells.

namespace sapper::test {

inline std::vector<Layout> all_layouts(Board board) {
  std::vector<Layout> layouts;
  for (unsigned bits = 0; bits < 1U << board.size.area(); ++bits) {
    if (std::popcount(bits) != board.mines) continue;
    BitGrid mines(board.size);
    BitGrid::for_each_in_word(0, 0, bits, [&](Cell bit) { mines.add(board.size.cell(bit.col)); });
    layouts.emplace_back(mines);
  }
  return layouts;
}

inline std::vector<Cell> covered_cells(const Position& position) {
  std::vector<Cell> cells;
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (!is_open(position[cell])) cells.push_back(cell);
  });
  return cells;
}

inline std::vector<Layout> agreeing_with(const Position& position, std::vector<Layout> layouts) {
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (!is_open(position[cell])) return;
    std::erase_if(layouts, [&](const Layout& layout) {
      return layout.is_mine(cell) || number_tile(layout.number(cell)) != position[cell];
    });
  });
  return layouts;
}

/// Whether the same few cells can be swapped in every layout, without any other cell showing it.
inline bool is_undecidable(const std::vector<Layout>& layouts, const std::vector<Cell>& covered, Cell cell) {
  const auto goes_with_cell = [&](Cell other) {
    const auto differs = [&](const Layout& layout) { return layout.is_mine(other) != layout.is_mine(cell); };
    return std::ranges::all_of(layouts, differs) || std::ranges::none_of(layouts, differs);
  };
  std::vector<Cell> swapped;
  std::vector<Cell> others;
  for (const Cell other : covered) (goes_with_cell(other) ? swapped : others).push_back(other);
  return std::ranges::all_of(layouts, [&](const Layout& layout) {
    BitGrid mines = layout.mines();
    for (const Cell member : swapped) layout.is_mine(member) ? mines.remove(member) : mines.add(member);
    const Layout twin(mines);
    return std::ranges::find(layouts, twin) != layouts.end() && std::ranges::all_of(others, [&](Cell other) {
             return layout.is_mine(other) || layout.number(other) == twin.number(other);
           });
  });
}

enum class Opening { safe, mined, forced, fifty_fifty, needless };

/// `layouts` are all that agree with the position.
inline Opening kind_of_opening(const Position& position, const std::vector<Layout>& layouts, Cell cell) {
  const auto times_mined = [&](Cell other) {
    return std::ranges::count_if(layouts, [&](const Layout& layout) { return layout.is_mine(other); });
  };
  if (times_mined(cell) == 0) return Opening::safe;
  if (times_mined(cell) == std::ssize(layouts)) return Opening::mined;
  const std::vector<Cell> covered = covered_cells(position);
  if (std::ranges::all_of(covered, times_mined)) return Opening::forced;
  return is_undecidable(layouts, covered, cell) ? Opening::fifty_fifty : Opening::needless;
}

}  // namespace sapper::test
