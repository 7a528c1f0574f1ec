#include "sapper/solver/widened.hpp"

#include <algorithm>
#include <functional>

#include "sapper/solver/usual_mines.hpp"

namespace sapper {
namespace {

/// Where nothing says otherwise, one cell in so many is a mine, about as on Expert.
constexpr int cells_per_mine = 5;

void leave_count_open(Position& plain, const Position& seen) {
  const auto covered = static_cast<int>(std::ranges::count_if(plain.tiles, std::not_fn(is_open)));
  if (seen.unknown.count) {
    // Whether every covered cell is a mine or none is, the cells beyond can take the rest. There are so many
    // of them that each cell is a mine nearly by itself.
    plain.cells_beyond = 10 * covered + 10'000;
    plain.mines = (covered + plain.cells_beyond) / cells_per_mine;
  } else if (!seen.unknown.cut.empty()) {
    plain.cells_beyond = std::max({plain.cells_beyond, plain.mines, cells_per_mine * plain.mines - covered});
  }
}

}  // namespace

Widened::Widened(const Position& seen) {
  const auto margin = [&](Side side) { return seen.unknown.is_cut(side) ? 1 : 0; };
  shift_ = {margin(Side::left), margin(Side::top)};
  const Size size{seen.size.width + shift_.col + margin(Side::right),
                  seen.size.height + shift_.row + margin(Side::bottom)};
  plain_ = Position({size, seen.mines});
  plain_.cells_beyond = seen.cells_beyond;
  plain_.max_number = seen.max_number;
  clear_.assign(size.area(), false);
  for_each_cell(seen.size.bounds(), [&](Cell cell) {
    plain_[to_plain(cell)] = seen[cell];
    clear_[size.index(to_plain(cell))] = true;
  });
  for (const Cell cell : seen.unknown.doubtful) {
    plain_[to_plain(cell)] = Tile::covered;
    clear_[size.index(to_plain(cell))] = false;
  }
  for (const Cell cell : seen.unknown.surely_open) {
    plain_[to_plain(cell)] = Tile::muted;
    clear_[size.index(to_plain(cell))] = false;
  }
  leave_count_open(plain_, seen);
}

std::vector<Cell> Widened::clear_among(const std::vector<Cell>& plain) const {
  std::vector<Cell> seen;
  for (const Cell cell : plain) {
    if (is_clear(cell)) seen.push_back(to_seen(cell));
  }
  return seen;
}

std::optional<int> likely_mines(const Position& position) {
  if (!position.unknown.count || !position.unknown.cut.empty()) return std::nullopt;
  return usual_mines(position.size);
}

}  // namespace sapper
