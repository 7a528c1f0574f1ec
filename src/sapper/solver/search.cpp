#include "sapper/solver/search.hpp"

#include <algorithm>

#include "sapper/solver/proof_board.hpp"

namespace sapper {
namespace {

/// A window is a block with half a block's margin, so every cell is well inside one of them.
constexpr int block_side = 48;

bool has_frontier(const Position& position, Rect block) {
  bool found = false;
  for_each_cell(block, [&](Cell cell) {
    if (found || !is_number(position[cell])) return;
    for_each_neighbour(position.size, cell, [&](Cell other) { found |= !is_open(position[other]); });
  });
  return found;
}

/// Nearest to `near` first.
std::vector<Rect> blocks_with_frontier(const Position& position, Cell near) {
  std::vector<Rect> blocks;
  for (int top = 0; top < position.size.height; top += block_side) {
    for (int left = 0; left < position.size.width; left += block_side) {
      const Rect block = Rect{left, top, left + block_side, top + block_side}.clipped(position.size.bounds());
      if (has_frontier(position, block)) blocks.push_back(block);
    }
  }
  std::ranges::sort(blocks, {}, [&](Rect block) {
    const Cell middle{(block.left + block.right) / 2, (block.top + block.bottom) / 2};
    return std::pair(proofs::squared_distance(middle, near), middle);
  });
  return blocks;
}

}  // namespace

Position window_of(const Position& position, Rect window) {
  Position part({{window.width(), window.height()}, position.mines});
  part.cells_beyond = position.cells_beyond + position.size.area() - window.area();
  part.max_number = position.max_number;
  for_each_cell(window, [&](Cell cell) {
    const Rect around = position.size.around(cell);
    const bool cut_off = is_number(position[cell]) && around.clipped(window) != around;
    part[{cell.col - window.left, cell.row - window.top}] = cut_off ? Tile::muted : position[cell];
  });
  return part;
}

WindowHint search_windows(const Position& position, Cell near, Budget budget) {
  const auto study = [&](Rect block) {
    const Rect window = block.grown(block_side / 2).clipped(position.size.bounds());
    const Cell within{near.col - window.left, near.row - window.top};
    return WindowHint{find_hint(window_of(position, window), {within, budget}), window};
  };
  std::optional<WindowHint> nearest;
  for (const Rect block : blocks_with_frontier(position, near)) {
    WindowHint found = study(block);
    if (found.hint.status == HintStatus::safe) return found;
    if (!nearest || nearest->hint.status == HintStatus::finished) nearest = std::move(found);
  }
  return nearest ? *std::move(nearest) : study(Rect::of(near));
}

}  // namespace sapper
