#include "sapper/board/bbbv.hpp"

#include <numeric>

namespace sapper {
namespace {

/// Columns [begin, end) of one row, and the group that they belong to so far.
struct Run {
  int begin = 0;
  int end = 0;
  int group = 0;
};

void find_runs(const BitGrid& grid, int row, std::vector<Run>& runs) {
  runs.clear();
  bool inside = false;
  // The margin word closes a run that reaches the last column.
  for (int at = 0; at <= grid.row_words(); ++at) {
    const BitGrid::Word bits = grid.word(row, at);
    const BitGrid::Word edges = bits ^ (bits << 1 | (inside ? 1 : 0));
    BitGrid::for_each_in_word(row, at, edges, [&](Cell cell) {
      (inside ? runs.back().end : runs.emplace_back().begin) = cell.col;
      inside = !inside;
    });
  }
}

int root_group(std::vector<int>& parents, int group) {
  while (parents[group] != group) group = parents[group] = parents[parents[group]];
  return group;
}

BitGrid zero_cells(const Layout& layout) {
  BitGrid zeros(layout.size());
  for (int row = 0; row < layout.size().height; ++row) {
    for (int at = 0; at < zeros.row_words(); ++at) zeros.word(row, at) = layout.zeros(row, at);
  }
  return zeros;
}

/// Runs of neighbouring rows are joined if they overlap once one of them is `reach` columns wider on each
/// side.
int count_joined(const BitGrid& grid, int reach) {
  int groups = 0;
  std::vector<Run> above;
  std::vector<Run> current;
  std::vector<int> parents;
  for (int row = 0; row < grid.size().height; ++row) {
    find_runs(grid, row, current);
    // This row's runs are numbered first, and the lower number wins a merge. So every group that reaches
    // this row is named after one of its runs, and the names of the row above can be forgotten.
    const int runs = static_cast<int>(current.size());
    parents.resize(current.size() + above.size());
    std::iota(parents.begin(), parents.end(), 0);
    groups += runs;
    std::size_t first = 0;
    for (int run = 0; run < runs; ++run) {
      while (first < above.size() && above[first].end + reach <= current[run].begin) ++first;
      for (std::size_t i = first; i < above.size() && above[i].begin < current[run].end + reach; ++i) {
        const int one = root_group(parents, run);
        const int other = root_group(parents, runs + above[i].group);
        if (one == other) continue;
        parents[std::max(one, other)] = std::min(one, other);
        --groups;
      }
    }
    for (int run = 0; run < runs; ++run) current[run].group = root_group(parents, run);
    std::swap(above, current);
  }
  return groups;
}

}  // namespace

int count_groups(const BitGrid& grid) { return count_joined(grid, 1); }

int count_side_groups(const BitGrid& grid) { return count_joined(grid, 0); }

int count_openings(const Layout& layout) { return count_groups(zero_cells(layout)); }

BitGrid island_cells(const Layout& layout) {
  const BitGrid zeros = zero_cells(layout);
  BitGrid islands(layout.size());
  for (int row = 0; row < layout.size().height; ++row) {
    for (int at = 0; at < islands.row_words(); ++at) {
      islands.word(row, at) =
          ~zeros.near_members(row, at) & ~layout.mines().word(row, at) & islands.on_board(at);
    }
  }
  return islands;
}

int bbbv(const Layout& layout) {
  const int openings = count_openings(layout);
  return openings + island_cells(layout).count();
}

int cascade_bbbv(const Layout& layout) {
  BitGrid safe(layout.size());
  for (int row = 0; row < layout.size().height; ++row) {
    for (int at = 0; at < safe.row_words(); ++at)
      safe.word(row, at) = ~layout.mines().word(row, at) & safe.on_board(at);
  }
  return count_side_groups(safe);
}

}  // namespace sapper
