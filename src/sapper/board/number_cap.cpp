#include "sapper/board/number_cap.hpp"

namespace sapper {
namespace {

// These budgets decide a seed's board, so they are fixed for good. The tightest preset takes about 3,000
// deals, and gets 80,000.
constexpr int cells_to_redeal = 8'000'000;
constexpr int moves_to_try = 1'500'000;
constexpr int uphill_odds = 256;

/// By how much the safe cells of a region exceed the cap, in all.
int excess_in(const BitGrid& mines, Rect region, int cap) {
  int excess = 0;
  for_each_cell(region, [&](Cell cell) {
    if (!mines.has(cell)) excess += std::max(0, mines.count_around(cell) - cap);
  });
  return excess;
}

bool within_cap(const BitGrid& mines, int cap) {
  for (int row = 0; row < mines.size().height; ++row) {
    if (excess_in(mines, {0, row, mines.size().width, row + 1}, cap) > 0) return false;
  }
  return true;
}

/// Adds or removes a mine, and returns the change in the board's excess.
int flip_mine(BitGrid& mines, Cell cell, int cap) {
  const Rect region = mines.size().around(cell);
  const int before = excess_in(mines, region, cap);
  mines.word(cell.row, BitGrid::word_of(cell)) ^= BitGrid::bit_of(cell);
  return excess_in(mines, region, cap) - before;
}

/// Swaps random mines with random safe cells, keeping the swaps that do no harm and a few that do.
bool move_mines_under_cap(BitGrid& mines, const Deal& request, Random& random) {
  const int cap = request.max_number;
  const Rect kept_clear = request.protected_cells();
  std::vector<Cell> mined;
  std::vector<Cell> safe;
  for_each_cell(mines.size().bounds(), [&](Cell cell) {
    if (!kept_clear.contains(cell)) (mines.has(cell) ? mined : safe).push_back(cell);
  });
  int excess = excess_in(mines, mines.size().bounds(), cap);
  for (int move = 0; move < moves_to_try && excess > 0 && !safe.empty(); ++move) {
    Cell& from = mined[random.below(static_cast<int>(mined.size()))];
    Cell& to = safe[random.below(static_cast<int>(safe.size()))];
    int change = flip_mine(mines, from, cap);
    change += flip_mine(mines, to, cap);
    if (change <= 0 || (change == 1 && random.below(uphill_odds) == 0)) {
      excess += change;
      std::swap(from, to);
    } else {
      mines.add(from);
      mines.remove(to);
    }
  }
  return excess == 0;
}

}  // namespace

Result<void> check_number_cap(const Deal& request) {
  if (request.max_number < 0 || request.max_number > Deal::no_cap) {
    return refuse("bad-number-cap", "The highest number must be from 0 to 8.", {{"max", Deal::no_cap}});
  }
  if (request.max_number < Deal::no_cap && request.board.size.area() > max_capped_cells) {
    return refuse(
        "number-cap-too-large",
        "A cap on the numbers works on boards of up to " + std::to_string(max_capped_cells) + " cells.",
        {{"max", max_capped_cells}});
  }
  return {};
}

Result<Layout> deal_under_cap(const Deal& request, Random& random) {
  const Size size = request.board.size;
  BitGrid mines;
  for (int attempt = 0; attempt < cells_to_redeal / size.area(); ++attempt) {
    mines = scatter_mines(request.board, request.protected_cells(), random);
    if (within_cap(mines, request.max_number)) return Layout(std::move(mines));
  }
  if (move_mines_under_cap(mines, request, random)) return Layout(std::move(mines));
  return refuse("number-cap-unmet",
                "No layout of " + to_string(request.board) + " was found whose numbers are at most " +
                    std::to_string(request.max_number) + ". Raise the cap or use fewer mines.",
                {{"cap", request.max_number}});
}

}  // namespace sapper
