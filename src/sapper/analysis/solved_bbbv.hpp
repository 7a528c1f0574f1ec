#pragma once

#include <deque>
#include <vector>

#include "sapper/board/layout.hpp"
#include "sapper/game/rules.hpp"

namespace sapper {

/// Follows a game's solved 3BV: the open island cells, plus the openings that are open up to and including
/// their border. An update costs what changed, 64 cells at a time, and not the board's area.
/// Under Cascade rules it counts the groups of safe cells that are open.
class SolvedBbbv {
 public:
  explicit SolvedBbbv(const Layout& layout, const Rules& rules = {});

  /// `changed` holds every cell that was opened since the last update. Returns the new count.
  int update(const BitGrid& opened, Rect changed);

 private:
  struct WordOfCells {
    int row;
    int at;
    BitGrid::Word cells;
  };

  int count_fresh_cascades(const BitGrid& opened, Rect changed);
  BitGrid::Word unclaimed_zeros(int row, int at) const;
  void spread_from(WordOfCells word);
  void claim_opening(WordOfCells seed);

  bool cascade_;
  BitGrid zeros_;
  BitGrid closed_;
  /// The zeros of the openings that are counted, and during an update those in `unfinished_`.
  BitGrid claimed_;
  std::vector<WordOfCells> unfinished_;
  std::deque<WordOfCells> reached_;
  int count_ = 0;
};

}  // namespace sapper
