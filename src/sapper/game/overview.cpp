#include "sapper/game/overview.hpp"

#include <algorithm>
#include <limits>

namespace sapper {
namespace {

int patches_over(int cells) { return (cells + Overview::patch_side - 1) / Overview::patch_side; }

/// Searches the cells that `candidates(row, at)` picks from each word, in rows ever farther from `from`.
template <class Candidates>
std::optional<Cell> nearest_openable(const Game& game, Cell from, std::span<const Rect> skipped,
                                     Candidates candidates) {
  const BitGrid& opened = game.opened();
  std::optional<Cell> nearest;
  int least = std::numeric_limits<int>::max();
  const auto consider = [&](Cell cell) {
    const int across = cell.col - from.col;
    const int down = cell.row - from.row;
    const int distance = across * across + down * down;
    if (distance >= least || !game.can_open(cell)) return;
    if (std::ranges::any_of(skipped, [&](Rect rect) { return rect.contains(cell); })) return;
    least = distance;
    nearest = cell;
  };
  const auto search_row = [&](int row) {
    if (row < 0 || row >= opened.size().height) return;
    for (int at = 0; at < opened.row_words(); ++at) {
      const BitGrid::Word closed = ~opened.word(row, at) & opened.on_board(at);
      if (closed != 0) BitGrid::for_each_in_word(row, at, closed & candidates(row, at), consider);
    }
  };
  for (int reach = 0; reach < opened.size().height && reach * reach < least; ++reach) {
    search_row(from.row - reach);
    if (reach > 0) search_row(from.row + reach);
  }
  return nearest;
}

}  // namespace

Overview::Overview(Size board)
    : board_(board),
      patches_{patches_over(board.width), patches_over(board.height)},
      stale_(patches_.area()) {
  for (int level = 0; level < levels; ++level) levels_[level].resize(size(level).area());
}

Size Overview::size(int level) const {
  const int per_patch = patch_side / (finest_block << level);
  return {patches_.width * per_patch, patches_.height * per_patch};
}

void Overview::invalidate(Rect cells) {
  cells = cells.clipped(board_.bounds());
  if (cells.empty()) return;
  const Rect touched{cells.left / patch_side, cells.top / patch_side, patches_over(cells.right),
                     patches_over(cells.bottom)};
  for_each_cell(touched, [&](Cell patch) {
    if (!stale_[patches_.index(patch)]) ++stale_count_;
    stale_[patches_.index(patch)] = true;
  });
}

Rect Overview::refresh_patch(std::span<const Tile> tiles) {
  if (up_to_date()) return {};
  while (!stale_[next_patch_]) next_patch_ = (next_patch_ + 1) % patches_.area();
  stale_[next_patch_] = false;
  --stale_count_;
  const Cell patch = patches_.cell(next_patch_);
  next_patch_ = (next_patch_ + 1) % patches_.area();

  const Cell corner{patch.col * patch_side, patch.row * patch_side};
  const Rect cells =
      Rect{corner.col, corner.row, corner.col + patch_side, corner.row + patch_side}.clipped(board_.bounds());
  if (!count_finest(tiles, cells)) return {};
  for (int level = 1; level < levels; ++level) halve_into(level, patch);
  return cells;
}

/// Sums down the columns first, which the compiler turns into vector instructions.
bool Overview::count_finest(std::span<const Tile> tiles, Rect cells) {
  constexpr int blocks_a_side = patch_side / finest_block;
  const int width = cells.width();
  bool changed = false;
  for (int top = cells.top; top < cells.top + patch_side; top += finest_block) {
    std::array<std::uint8_t, patch_side> open{};
    std::array<std::uint8_t, patch_side> flagged{};
    for (int row = top; row < top + finest_block; ++row) {
      const Tile* line = &tiles[board_.index({cells.left, std::min(row, cells.bottom - 1)})];
      for (int col = 0; col < width; ++col) {
        open[col] += is_number(line[col]) ? 1 : 0;
        flagged[col] += line[col] == Tile::flag ? 1 : 0;
      }
    }
    std::fill(open.begin() + width, open.end(), open[width - 1]);
    std::fill(flagged.begin() + width, flagged.end(), flagged[width - 1]);

    Shares* blocks = &levels_[0][size(0).index({cells.left / finest_block, top / finest_block})];
    for (int block = 0; block < blocks_a_side; ++block) {
      const auto share = [col = block * finest_block](const auto& counts) {
        const int count = counts[col] + counts[col + 1] + counts[col + 2] + counts[col + 3];
        return static_cast<std::uint8_t>((count * 255 + 15) / 16);
      };
      const Shares shares{share(open), share(flagged)};
      changed |= shares != blocks[block];
      blocks[block] = shares;
    }
  }
  return changed;
}

void Overview::halve_into(int level, Cell patch) {
  const int side = patch_side / (finest_block << level);
  const Size coarse = size(level);
  const Size fine = size(level - 1);
  const Rect area{patch.col * side, patch.row * side, (patch.col + 1) * side, (patch.row + 1) * side};
  for_each_cell(area, [&](Cell block) {
    const Shares* upper = &levels_[level - 1][fine.index({2 * block.col, 2 * block.row})];
    const Shares* lower = upper + fine.width;
    const auto mean = [&](std::uint8_t Shares::* part) {
      return static_cast<std::uint8_t>(
          (upper[0].*part + upper[1].*part + lower[0].*part + lower[1].*part + 3) / 4);
    };
    levels_[level][coarse.index(block)] = {mean(&Shares::open), mean(&Shares::flagged)};
  });
}

double share_cleared(const Game& game) {
  const int safe = game.board().safe_cells();
  return safe == 0 ? 0 : static_cast<double>(game.opened_count()) / safe;
}

std::optional<Cell> nearest_unfinished(const Game& game, Cell from, std::span<const Rect> skipped) {
  if (game.over()) return std::nullopt;
  const auto beside_open = [&](int row, int at) { return game.opened().near_members(row, at); };
  if (const auto cell = nearest_openable(game, from, skipped, beside_open)) return cell;
  return nearest_openable(game, from, skipped, [](int /*row*/, int /*at*/) { return ~BitGrid::Word{0}; });
}

}  // namespace sapper
