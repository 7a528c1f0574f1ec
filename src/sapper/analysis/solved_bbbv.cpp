#include "sapper/analysis/solved_bbbv.hpp"

#include <bit>

#include "sapper/board/bbbv.hpp"

namespace sapper {

SolvedBbbv::SolvedBbbv(const Layout& layout, const Rules& rules)
    : cascade_(rules.cascade), zeros_(layout.size()), closed_(layout.size()), claimed_(layout.size()) {
  for (int row = 0; row < layout.size().height; ++row) {
    for (int at = 0; at < zeros_.row_words(); ++at) {
      zeros_.word(row, at) = layout.zeros(row, at);
      closed_.word(row, at) = closed_.on_board(at);
    }
  }
}

int SolvedBbbv::update(const BitGrid& opened, Rect changed) {
  if (changed.empty()) return count_;
  if (cascade_) return count_ += count_fresh_cascades(opened, changed);
  // A border cell can finish an opening whose zeros lie just outside.
  const Rect near = changed.grown(1).clipped(opened.size().bounds());
  const auto for_each_word = [&](auto visit) {
    for (int row = near.top; row < near.bottom; ++row) {
      for (int at = near.left / BitGrid::word_bits; at * BitGrid::word_bits < near.right; ++at)
        visit(row, at);
    }
  };
  for_each_word([&](int row, int at) {
    const BitGrid::Word fresh = opened.word(row, at) & closed_.word(row, at);
    closed_.word(row, at) &= ~fresh;
    count_ += std::popcount(fresh & ~zeros_.near_members(row, at));
  });
  for_each_word([&](int row, int at) {
    while (const BitGrid::Word zeros = unclaimed_zeros(row, at)) claim_opening({row, at, zeros & -zeros});
  });
  for (const WordOfCells& word : unfinished_) claimed_.word(word.row, word.at) &= ~word.cells;
  unfinished_.clear();
  return count_;
}

/// A cascade opens its group whole, so what is new never touches what was open before.
int SolvedBbbv::count_fresh_cascades(const BitGrid& opened, Rect changed) {
  const int first_word = changed.left / BitGrid::word_bits;
  BitGrid fresh({changed.right - first_word * BitGrid::word_bits, changed.height()});
  for (int row = 0; row < changed.height(); ++row) {
    for (int at = 0; at < fresh.row_words(); ++at) {
      BitGrid::Word& closed = closed_.word(changed.top + row, first_word + at);
      fresh.word(row, at) = opened.word(changed.top + row, first_word + at) & closed;
      closed &= ~fresh.word(row, at);
    }
  }
  return count_side_groups(fresh);
}

BitGrid::Word SolvedBbbv::unclaimed_zeros(int row, int at) const {
  return zeros_.word(row, at) & ~closed_.word(row, at) & ~claimed_.word(row, at);
}

void SolvedBbbv::spread_from(WordOfCells word) {
  const auto reach = [&](int row, int at, BitGrid::Word cells) {
    if ((cells & unclaimed_zeros(row, at)) != 0) reached_.push_back({row, at, cells});
  };
  for (int row = word.row - 1; row <= word.row + 1; ++row) {
    reach(row, word.at, word.cells | word.cells << 1 | word.cells >> 1);
    reach(row, word.at - 1, word.cells << 63);
    reach(row, word.at + 1, word.cells >> 63);
  }
}

/// Claims the open zeros that are joined to the seed, and counts them if none touches a closed cell.
void SolvedBbbv::claim_opening(WordOfCells seed) {
  const std::size_t first = unfinished_.size();
  bool finished = true;
  for (reached_.push_back(seed); !reached_.empty(); reached_.pop_front()) {
    auto [row, at, cells] = reached_.front();
    const BitGrid::Word free = unclaimed_zeros(row, at);
    cells &= free;
    if (cells == 0) continue;
    for (BitGrid::Word before = 0; cells != before;) {
      before = cells;
      cells = (cells | cells << 1 | cells >> 1) & free;
    }
    claimed_.word(row, at) |= cells;
    unfinished_.push_back({row, at, cells});
    finished = finished && (cells & closed_.near_members(row, at)) == 0;
    spread_from({row, at, cells});
  }
  if (!finished) return;
  unfinished_.resize(first);
  ++count_;
}

}  // namespace sapper
