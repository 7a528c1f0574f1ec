#include "sapper/generator/minefield.hpp"

#include <algorithm>
#include <span>

namespace sapper::generator {
namespace {

/// The bit by which the neighbour in this direction knows a cell.
constexpr Directions seen_from(int direction) { return 128U >> direction; }

/// The lowest bits of the two halves of `Square::around`.
constexpr unsigned as_unknown = 1;
constexpr unsigned as_clue = 1 << 8;

}  // namespace

Minefield::Minefield(Size size)
    : size_(size),
      stride_(size.width + 2),
      offsets_{-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1},
      is_mine_(stride_ * (size.height + 2)),
      mines_around_(is_mine_.size()),
      covered_squares_(is_mine_.size()) {
  constexpr Directions left = 0b0010'1001;
  constexpr Directions right = 0b1001'0100;
  for (int row = 0; row < size.height; ++row) {
    const int in_rows = (row > 0 ? 0b111 : 0) | 0b1'1000 | (row + 1 < size.height ? 0b1110'0000 : 0);
    const auto squares = std::span(covered_squares_).subspan(spot({0, row}), size.width);
    std::ranges::fill(squares, Square{static_cast<std::uint16_t>(in_rows), unknown});
    squares.front().around &= ~left;
    squares.back().around &= ~right;
  }
}

void Minefield::lay(const BitGrid& mines) {
  std::ranges::fill(is_mine_, 0);
  std::ranges::fill(mines_around_, 0);
  mine_count_ = 0;
  mines.for_each([&](Cell cell) { toggle_mine(spot(cell)); });
}

BitGrid Minefield::mines() const {
  BitGrid mines(size_);
  for_each_cell(size_.bounds(), [&](Cell cell) {
    if (is_mine(spot(cell))) mines.add(cell);
  });
  return mines;
}

void Minefield::cover() {
  squares_ = covered_squares_;
  forcing_.size = awaiting_pairs_.size = 0;
  suspects_.clear();
  frontier_.clear();
  unknown_mines_ = mine_count_;
  unknown_count_ = size_.area();
  ++version_;
}

bool Minefield::keeps_cap(Rect cells, int cap) const {
  bool kept = true;
  for_each_cell(cells, [&](Cell cell) { kept = kept && (is_mine(spot(cell)) || number(spot(cell)) <= cap); });
  return kept;
}

void Minefield::toggle_mine(Spot spot) {
  const std::array<int, 8> offsets = offsets_;
  Directions* around = &mines_around_[spot];
  for (int direction = 0; direction < 8; ++direction) around[offsets[direction]] ^= seen_from(direction);
  is_mine_[spot] ^= 1;
  mine_count_ += is_mine(spot) ? 1 : -1;
}

inline void Minefield::enlist(Spot clue, State list, std::vector<Spot>& members) {
  if ((squares_[clue].state & list) != 0) return;
  squares_[clue].state |= list;
  members.push_back(clue);
}

inline void Minefield::review(Spot clue, Directions cells) {
  const Directions mines = cells & mines_around(clue);
  const unsigned mixed = static_cast<unsigned>(mines != 0) & static_cast<unsigned>(mines != cells);
  forcing_.push_if(static_cast<unsigned>(cells != 0) - mixed, clue);
  std::uint16_t& state = squares_[clue].state;
  awaiting_pairs_.push_if(mixed & static_cast<unsigned>((state & awaits_pairs) == 0), clue);
  state |= mixed * awaits_pairs;
}

inline void Minefield::review_clues_around(Spot spot) {
  for_each_around(spot, clues_around(spot), [&](Spot clue) { review(clue, unknown_around(clue)); });
}

void Minefield::extend_frontier(std::ptrdiff_t first) {
  for (; first < awaiting_pairs_.size; ++first) enlist(awaiting_pairs_.spots[first], in_frontier, frontier_);
}

inline void Minefield::tell_neighbours(Spot spot, unsigned bits) {
  Square* square = &squares_[spot];
  for (int direction = 0; direction < 8; ++direction)
    square[offsets_[direction]].around ^= bits * seen_from(direction);
}

inline void Minefield::uncover(Spot spot) {
  const unsigned safe = is_mine_[spot] ^ 1U;
  tell_neighbours(spot, as_unknown | safe * as_clue);
  ++version_;
  --unknown_count_;
  unknown_mines_ -= is_mine_[spot];
  squares_[spot].state = static_cast<std::uint16_t>(safe * open);
  forcing_.make_room();
  awaiting_pairs_.make_room();
  review(spot, static_cast<Directions>(safe * unknown_around(spot)));
  review_clues_around(spot);
}

void Minefield::reveal(Spot spot) {
  const std::ptrdiff_t awaiting = awaiting_pairs_.size;
  uncover(spot);
  extend_frontier(awaiting);
}

void Minefield::flip(Spot spot) {
  const std::ptrdiff_t awaiting = awaiting_pairs_.size;
  toggle_mine(spot);
  ++version_;
  forcing_.make_room();
  awaiting_pairs_.make_room();
  if (is_unknown(spot)) {
    unknown_mines_ += is_mine(spot) ? 1 : -1;
    review_clues_around(spot);
  } else if (!is_mine(spot)) {
    tell_neighbours(spot, as_clue);
    squares_[spot].state = open;
    review(spot, unknown_around(spot));
  }
  extend_frontier(awaiting);
}

[[gnu::flatten]] void Minefield::follow_singles() {
  const std::ptrdiff_t awaiting = awaiting_pairs_.size;
  while (forcing_.size > 0) {
    const Spot clue = forcing_.spots[--forcing_.size];
    for_each_around(clue, unknown_around(clue), [&](Spot spot) { uncover(spot); });
  }
  extend_frontier(awaiting);
}

bool Minefield::follow_a_pair() {
  for (; awaiting_pairs_.size > 0; --awaiting_pairs_.size) {
    const Spot clue = awaiting_pairs_.spots[awaiting_pairs_.size - 1];
    // After a find it may have more to give, so it stays.
    if (unknown_around(clue) != 0 && compare_with_partners(clue)) return true;
    squares_[clue].state &= ~awaits_pairs;
    if (unknown_around(clue) != 0) enlist(clue, suspect, suspects_);
  }
  return false;
}

// Two numbers decide the cells that they do not share exactly when one's are all mines and the other's all
// safe.
bool Minefield::compare_with_partners(Spot clue) {
  using counting::bitmap_of;
  // In these bitmaps the clue is at bit 27.
  const auto spot_of = [&](int bit) { return clue + ((bit >> 3) - 3) * stride_ + (bit & 7) - 3; };
  const std::uint64_t own = bitmap_of(unknown_around(clue)) << 18;
  const std::uint64_t own_mines = bitmap_of(mines_around(clue)) << 18;
  std::uint64_t partners = 0;
  for_each_bit(unknown_around(clue), [&](int direction) {
    partners |= bitmap_of(clues_around(neighbour(clue, direction)))
                << (9 + counting::bitmap_shift[direction]);
  });
  for (; partners != 0; partners &= partners - 1) {
    const int bit = std::countr_zero(partners);
    const std::uint64_t theirs = bitmap_of(unknown_around(spot_of(bit))) << (bit - 9);
    const std::uint64_t apart = own ^ theirs;
    const std::uint64_t mines = apart & (own_mines | bitmap_of(mines_around(spot_of(bit))) << (bit - 9));
    if (apart == 0 || (mines != (apart & own) && mines != (apart & theirs))) continue;
    for_each_bit(apart, [&](int at) { reveal(spot_of(at)); });
    return true;
  }
  return false;
}

std::optional<Spot> Minefield::next_suspect() {
  if (suspects_.empty()) return std::nullopt;
  const Spot clue = suspects_.back();
  suspects_.pop_back();
  squares_[clue].state &= ~suspect;
  return clue;
}

void Minefield::suspect_all() {
  std::erase_if(frontier_, [&](Spot clue) { return unknown_around(clue) == 0; });
  for (const Spot clue : frontier_) enlist(clue, suspect, suspects_);
}

}  // namespace sapper::generator
