#include "sapper/game/spread.hpp"

#include <algorithm>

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

void reveal(const Layout& layout, Field& field, int row, int at, Word cells, Word zeros) {
  const Size size = layout.size();
  const int left = at * BitGrid::word_bits;
  if (cells == ~Word{0}) {
    std::fill_n(field.tiles.begin() + size.index({left, row}), BitGrid::word_bits, number_tile(0));
  } else {
    BitGrid::for_each_in_word(row, at, cells & zeros,
                              [&](Cell cell) { field.tiles[size.index(cell)] = number_tile(0); });
  }
  BitGrid::for_each_in_word(row, at, cells & ~zeros, [&](Cell cell) {
    field.tiles[size.index(cell)] = number_tile(layout.number(cell));
  });
  field.opened.word(row, at) |= cells;
  field.opened_count += std::popcount(cells);
  field.flags -= std::popcount(field.flagged.word(row, at) & cells);
  field.flagged.word(row, at) &= ~cells;
  field.changed = field.changed.joined(
      {left + std::countr_zero(cells), row, left + BitGrid::word_bits - std::countl_zero(cells), row + 1});
}

}  // namespace

Word Spread::openable(const Layout& layout, const Field& field, int row, int at) const {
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
    if (cells == 0 || to_row < 0 || to_row >= layout.size().height) return;
    if (to_at < 0 || to_at >= field.opened.row_words()) return;
    if ((cells & openable(layout, field, to_row, to_at)) != 0) pending_.push_back({to_row, to_at, cells});
  };
  for (const int to_row : {row - 1, row + 1}) reach(to_row, at, cascade_ ? spreading : widened);
  const int diagonal = cascade_ ? 0 : 1;
  for (int to_row = row - diagonal; to_row <= row + diagonal; ++to_row) {
    reach(to_row, at - 1, spreading << 63);
    reach(to_row, at + 1, spreading >> 63);
  }
}

std::int64_t Spread::run(const Layout& layout, Field& field, std::int64_t cells) {
  std::int64_t looked_at = 0;
  for (; looked_at < cells && !done(); looked_at += BitGrid::word_bits) {
    const Reached reached = pending_.front();
    pending_.pop_front();
    open_word(layout, field, reached);
  }
  return looked_at;
}

}  // namespace sapper
