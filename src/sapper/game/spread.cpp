#include "sapper/game/spread.hpp"

#include <algorithm>
#include <span>

#include "sapper/board/byte_lanes.hpp"

namespace sapper {
namespace {

using Word = BitGrid::Word;

/// Extends `seeds` both ways through unbroken runs of `path`, doubling the reach each round.
Word fill_runs(Word seeds, Word path) {
  Word up = seeds & path;
  Word down = up;
  Word up_path = path;
  Word down_path = path;
  for (int reach = 1; reach < BitGrid::word_bits; reach *= 2) {
    up |= up_path & up << reach;
    up_path &= up_path << reach;
    down |= down_path & down >> reach;
    down_path &= down_path >> reach;
  }
  return up | down;
}

/// Two lanes go to the neighbours at either end.
constexpr int numbers_at_once = lane_count - 2;

/// What the safe ones show among the cells of a row, from this one on.
Lanes numbers_from(const Layout& layout, Cell first) {
  const auto mines = [&](int row) { return lanes_of(layout.mines().bits_from({first.col - 1, row})); };
  const Lanes columns = -mines(first.row - 1) - mines(first.row) - mines(first.row + 1);
  const auto next = [](Lanes lanes) {
    return __builtin_shufflevector(lanes, Lanes{}, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  };
  return columns + next(columns + next(columns));
}

void reveal(const Layout& layout, Field& field, int row, int at, Word cells, Word zeros) {
  const int left = at * BitGrid::word_bits;
  Tile* tiles = &field.tiles[layout.size().index({left, row})];
  Word unwritten = cells;
  if (cells == ~Word{0}) {
    std::fill_n(tiles, BitGrid::word_bits, number_tile(0));
    unwritten = ~zeros;
  }
  while (unwritten != 0) {
    const int first = std::countr_zero(unwritten);
    const Word some = unwritten >> first & ((Word{1} << numbers_at_once) - 1);
    store_where(lanes_of(some), numbers_from(layout, {left + first, row}), tiles + first);
    unwritten ^= some << first;
  }
  field.opened.word(row, at) |= cells;
  field.opened_count += std::popcount(cells);
  field.flags -= std::popcount(field.flagged.word(row, at) & cells);
  field.flagged.word(row, at) &= ~cells;
  field.changed = field.changed.joined(
      {left + std::countr_zero(cells), row, left + BitGrid::word_bits - std::countl_zero(cells), row + 1});
}

void show_in_word(Word cells, Tile shown, std::span<Tile> tiles) {
  if (cells == 0) return;
  const auto all = [](Tile tile) { return Lanes{} + static_cast<std::int8_t>(tile); };
  for (std::size_t col = 0; col < tiles.size(); col += lane_count, cells >>= lane_count) {
    const Lanes before = lanes_at(&tiles[col]);
    const Lanes unflagged = (before == all(Tile::covered)) | (before == all(Tile::question));
    store_where(lanes_of(cells) & unflagged, all(shown), &tiles[col]);
  }
}

}  // namespace

void Field::cover_all() {
  std::ranges::fill(tiles, Tile::covered);
  opened.clear();
  if (flags != 0) flagged.clear();
  opened_count = flags = 0;
  changed = opened.size().bounds();
}

void Field::show_on_unflagged(const BitGrid& cells, Tile shown) {
  static_assert(spare_tiles == lane_count - 1);
  const Size size = cells.size();
  const int row_words = cells.row_words();
  Tile* const first = tiles.data();
  // A row's last lanes run into the next row, and a processor stalls on reading what it has just partly
  // written.
  for (const int top : {0, 1}) {
    for (int row = top; row < size.height; row += 2) {
      for (int at = 0; at < row_words; ++at) {
        const int left = at * BitGrid::word_bits;
        const int columns = std::min(size.width - left, BitGrid::word_bits);
        show_in_word(cells.word(row, at), shown, std::span(first + size.index({left, row}), columns));
      }
    }
  }
  changed = size.bounds();
}

void Spread::make_room() {
  pending_.erase(pending_.begin(), pending_.begin() + static_cast<std::ptrdiff_t>(first_));
  end_ -= first_;
  first_ = 0;
  pending_.resize(2 * end_ + 16);
}

inline void Spread::queue(Reached reached) {
  if (end_ == pending_.size()) make_room();
  // Whether a row leads on is too hard to predict for a branch.
  pending_[end_] = reached;
  end_ += static_cast<std::size_t>(reached.cells != 0);
}

void Spread::start_at(const Layout& layout, Field& field, Cell safe) {
  const int number = layout.number(safe);
  if (number == 0 || cascade_) return queue({safe.row, BitGrid::word_of(safe), BitGrid::bit_of(safe)});
  field.tiles[layout.size().index(safe)] = number_tile(number);
  field.opened.add(safe);
  ++field.opened_count;
  field.changed = field.changed.joined(Rect::of(safe));
}

inline Word Spread::openable(const Layout& layout, const Field& field, int row, int at) const {
  const Word barrier = cascade_ ? layout.mines().word(row, at) : field.flagged.word(row, at);
  return ~(field.opened.word(row, at) | barrier) & field.opened.on_board(at);
}

void Spread::open_word(const Layout& layout, Field& field, Reached reached) {
  const auto [row, at, seeds] = reached;
  const Word closed = openable(layout, field, row, at);
  if ((seeds & closed) == 0) return;

  const Word zeros = layout.zeros(row, at);
  const Word spreading = fill_runs(seeds, cascade_ ? closed : closed & zeros);
  const Word widened = spreading | spreading << 1 | spreading >> 1;
  reveal(layout, field, row, at, (seeds | widened) & closed, zeros);

  const auto reach = [&](int to_row, int to_at, Word cells) {
    if (to_row < 0 || to_row >= layout.size().height) return;
    queue({to_row, to_at, cells & openable(layout, field, to_row, to_at)});
  };
  reach(row - 1, at, cascade_ ? spreading : widened);
  reach(row + 1, at, cascade_ ? spreading : widened);
  if (field.opened.row_words() == 1) return;
  const int diagonal = cascade_ ? 0 : 1;
  for (int to_row = row - diagonal; to_row <= row + diagonal; ++to_row) {
    if (at > 0) reach(to_row, at - 1, spreading << 63);
    if (at + 1 < field.opened.row_words()) reach(to_row, at + 1, spreading >> 63);
  }
}

std::int64_t Spread::run(const Layout& layout, Field& field, std::int64_t cells) {
  std::int64_t looked_at = 0;
  for (; looked_at < cells && !done(); looked_at += BitGrid::word_bits) {
    open_word(layout, field, pending_[first_++]);
  }
  if (done()) first_ = end_ = 0;
  return looked_at;
}

}  // namespace sapper
