#pragma once

#include <string>
#include <utility>
#include <vector>

#include "sapper/board/bit_grid.hpp"
#include "sapper/board/board.hpp"

namespace sapper {

/// Where the mines are.
class Layout {
 public:
  Layout() = default;
  explicit Layout(BitGrid mines) : mines_(std::move(mines)), mine_count_(mines_.count()) {}

  /// One string a row: `*` is a mine and `.` is safe.
  static Result<Layout> from_rows(const std::vector<std::string>& rows);
  std::vector<std::string> rows() const;

  Size size() const { return mines_.size(); }
  Board board() const { return {size(), mine_count_}; }
  const BitGrid& mines() const { return mines_; }
  /// Lets `change` do anything to the grid of mines, in place.
  template <class Change>
  void change_mines(Change change) {
    change(mines_);
    mine_count_ = mines_.count();
  }

  bool is_mine(Cell cell) const { return mines_.has(cell); }
  /// What the cell shows if it is safe.
  int number(Cell cell) const { return mines_.count_around(cell); }
  /// The safe cells with no mine beside them, in one word of a row.
  BitGrid::Word zeros(int row, int at) const { return ~mines_.near_members(row, at) & mines_.on_board(at); }

  bool operator==(const Layout&) const = default;

 private:
  BitGrid mines_;
  int mine_count_ = 0;
};

}  // namespace sapper
