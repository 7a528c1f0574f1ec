#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sapper/board/geometry.hpp"

namespace sapper {

/// A set of cells, one bit each. A row is a run of 64-bit words, with column 0 in the lowest bit. Words one
/// step outside the board can be read, and are zero, so that neighbourhood code needs no edge cases.
class BitGrid {
 public:
  using Word = std::uint64_t;
  static constexpr int word_bits = 64;

  BitGrid() = default;
  explicit BitGrid(Size size)
      : size_(size),
        row_words_((size.width + word_bits - 1) / word_bits),
        words_(static_cast<std::size_t>(size.height + 2) * (row_words_ + 1) + 1) {}

  Size size() const { return size_; }
  int row_words() const { return row_words_; }

  bool has(Cell cell) const { return (word(cell.row, word_of(cell)) & bit_of(cell)) != 0; }
  void add(Cell cell) { word(cell.row, word_of(cell)) |= bit_of(cell); }
  void remove(Cell cell) { word(cell.row, word_of(cell)) &= ~bit_of(cell); }
  void clear() { std::fill(words_.begin(), words_.end(), 0); }

  static int word_of(Cell cell) { return cell.col >> 6; }
  static Word bit_of(Cell cell) { return Word{1} << (cell.col & 63); }

  /// `row` and `at` may be one step outside the board.
  Word word(int row, int at) const { return words_[offset(row, at)]; }
  /// Bits outside `on_board(at)` must stay clear.
  Word& word(int row, int at) { return words_[offset(row, at)]; }
  /// The bits of a row's word that stand for cells.
  Word on_board(int at) const {
    const int columns = size_.width - at * word_bits;
    return columns >= word_bits ? ~Word{0} : (Word{1} << columns) - 1;
  }
  /// The cells of a word that are members or touch one. May include bits outside `on_board(at)`.
  Word near_members(int row, int at) const {
    const auto three_rows = [&](int i) { return word(row - 1, i) | word(row, i) | word(row + 1, i); };
    const Word middle = three_rows(at);
    return middle | middle << 1 | middle >> 1 | three_rows(at - 1) >> 63 | three_rows(at + 1) << 63;
  }

  /// A word's worth of a row, from this cell on. It may lie one step outside the board.
  Word bits_from(Cell first) const {
    const int at = word_of(first);
    const int shift = first.col & 63;
    return word(first.row, at) >> shift | word(first.row, at + 1) << 1 << (63 - shift);
  }

  /// Members among the cell's neighbours.
  int count_around(Cell cell) const {
    const auto three_columns = [&](int row) { return bits_from({cell.col - 1, row}) & 7; };
    return std::popcount(three_columns(cell.row - 1) | (three_columns(cell.row) & 5) << 3 |
                         three_columns(cell.row + 1) << 6);
  }

  int count() const {
    int total = 0;
    for (const Word bits : words_) total += std::popcount(bits);
    return total;
  }

  /// Visits the cells that `bits` stands for when it is word `at` of `row`.
  template <class Visit>
  static void for_each_in_word(int row, int at, Word bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(Cell{at * word_bits + std::countr_zero(bits), row});
  }

  /// Visits the members row by row.
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (int row = 0; row < size_.height; ++row) {
      for (int at = 0; at < row_words_; ++at) for_each_in_word(row, at, word(row, at), visit);
    }
  }

  bool operator==(const BitGrid&) const = default;

 private:
  // One spare word lies between rows: it is the right margin of one and the left margin of the next.
  int offset(int row, int at) const { return (row + 1) * (row_words_ + 1) + at + 1; }

  Size size_;
  int row_words_ = 0;
  std::vector<Word> words_;
};

}  // namespace sapper
