#include "sapper/board/deal.hpp"

#include "sapper/board/byte_lanes.hpp"
#include "sapper/board/number_cap.hpp"

namespace sapper {
namespace {

/// Numbers the cells outside a rectangle from 0, row by row.
class FreeCells {
 public:
  FreeCells(Size size, Rect hole)
      : size_(size), hole_(hole), per_width_((std::uint64_t{1} << scale) / size.width + 1) {}

  int count() const { return size_.area() - hole_.area(); }

  /// Most of a large deal is spent here, so it neither divides nor branches on the index.
  Cell operator[](int index) const {
    for (int row = hole_.top; row < hole_.bottom; ++row) {
      index += hole_.width() * static_cast<int>(index >= size_.index({hole_.left, row}));
    }
    const auto row = static_cast<int>(index * per_width_ >> scale);
    return {index - row * size_.width, row};
  }

 private:
  /// The bits of an index and of a width together, which makes the quotient exact.
  static constexpr int scale = 27 + 14;

  Size size_;
  Rect hole_;
  std::uint64_t per_width_;
};

/// Floyd's sampling: one draw a cell at any density.
void pick_cells(const FreeCells& free, int wanted, Random& random, BitGrid& picked) {
  // A copy, since the compiler must assume that writing a word changes the generator's own.
  Random drawing = random;
  for (int last = free.count() - wanted; last < free.count(); ++last) {
    const Cell drawn = free[drawing.below(last + 1)];
    picked.add(picked.has(drawn) ? free[last] : drawn);
  }
  random = drawing;
}

constexpr Size largest_small_board{BitGrid::word_bits - 1, 64};

/// The same draws on a small board. A byte a cell needs neither rows nor a choice.
void pick_cells_of_small_board(Rect hole, int wanted, Random& random, BitGrid& picked) {
  const Size size = picked.size();
  const int count = size.area() - hole.area();
  std::array<std::int8_t, largest_small_board.area() + lane_count> taken;
  std::fill_n(taken.begin(), size.area() + lane_count, 0);
  Random drawing = random;
  for (int last = count - wanted; last < count; ++last) {
    const int drawn = drawing.below(last + 1);
    taken[last] = taken[drawn];
    taken[drawn] = -1;
  }
  random = drawing;

  const BitGrid::Word left_of_hole = (BitGrid::Word{1} << hole.left) - 1;
  for (int row = 0, first = 0; row < size.height; ++row) {
    BitGrid::Word word = 0;
    for (int col = 0; col < size.width; col += lane_count)
      word |= bits_of(lanes_at(&taken[first + col])) << col;
    const int gap = hole.width() * (static_cast<int>(row >= hole.top) & static_cast<int>(row < hole.bottom));
    picked.word(row, 0) = ((word & left_of_hole) | (word & ~left_of_hole) << gap) & picked.on_board(0);
    first += size.width - gap;
  }
}

template <class MakeWord>
void fill_words(BitGrid& grid, Rect kept_clear, MakeWord make_word) {
  for (int row = 0; row < grid.size().height; ++row) {
    for (int at = 0; at < grid.row_words(); ++at) {
      grid.word(row, at) = make_word(grid.word(row, at)) & grid.on_board(at);
    }
  }
  for_each_cell(kept_clear, [&](Cell cell) { grid.remove(cell); });
}

/// Avoids a cache miss for each mine. Independent bits make all layouts of one count equally likely, and
/// adding or removing a uniformly chosen mine keeps that so.
void fill_and_correct(const FreeCells& free, int wanted, Rect kept_clear, Random& random, BitGrid& mines) {
  constexpr int precision = 10;
  const std::int64_t density = (std::int64_t{wanted} << precision) / free.count();
  fill_words(mines, kept_clear, [&](BitGrid::Word word) {
    for (int digit = 0; digit < precision; ++digit) {
      word = (density >> digit & 1) != 0 ? word | random.bits() : word & random.bits();
    }
    return word;
  });
  for (int placed = mines.count(); placed != wanted;) {
    const Cell cell = free[random.below(free.count())];
    if (placed < wanted && !mines.has(cell)) {
      mines.add(cell);
      ++placed;
    } else if (placed > wanted && mines.has(cell)) {
      mines.remove(cell);
      --placed;
    }
  }
}

void scatter_over(BitGrid& mines, Board board, Rect kept_clear, Random& random) {
  // Which method runs decides a seed's board, so these thresholds are fixed for good.
  constexpr int most_single_picks = 1 << 16;
  constexpr int sparse_ratio = 64;

  const FreeCells free(board.size, kept_clear);
  const int rarer = std::min(board.mines, free.count() - board.mines);
  if (mines.size() == board.size) {
    mines.clear();
  } else {
    mines = BitGrid(board.size);
  }
  if (rarer > most_single_picks && rarer > free.count() / sparse_ratio) {
    fill_and_correct(free, board.mines, kept_clear, random, mines);
    return;
  }
  if (board.size.width <= largest_small_board.width && board.size.height <= largest_small_board.height) {
    pick_cells_of_small_board(kept_clear, rarer, random, mines);
  } else {
    pick_cells(free, rarer, random, mines);
  }
  if (rarer != board.mines) fill_words(mines, kept_clear, [](BitGrid::Word safe) { return ~safe; });
}

}  // namespace

Rect Deal::protected_cells() const {
  if (start == Start::any) return {};
  return start == Start::safe ? Rect::of(first) : board.size.around(first);
}

Result<void> check(const Deal& request) {
  const auto [size, mines] = request.board;
  if (auto board = make_board(size.width, size.height, mines); !board) return std::unexpected(board.error());
  if (!size.contains(request.first)) {
    return refuse("bad-first-cell",
                  "The first cell must be in columns 0 to " + std::to_string(size.width - 1) +
                      " and rows 0 to " + std::to_string(size.height - 1) + ".",
                  {{"col", size.width - 1}, {"row", size.height - 1}});
  }
  if (const int room = size.area() - request.protected_cells().area(); mines > room) {
    return refuse("no-room-for-opening",
                  "At most " + std::to_string(room) + " mines fit around an opening at the first cell.",
                  {{"max", room}});
  }
  return check_number_cap(request);
}

Result<Layout> deal(const Deal& request) {
  Layout layout;
  if (auto dealt = deal_over(layout, request); !dealt) return std::unexpected(dealt.error());
  return layout;
}

Result<void> deal_over(Layout& layout, const Deal& request) {
  if (auto checked = check(request); !checked) return checked;
  Random random(request.seed);
  if (request.max_number < Deal::no_cap) {
    auto capped = deal_under_cap(request, random);
    if (!capped) return std::unexpected(capped.error());
    layout = *std::move(capped);
  } else {
    layout.change_mines(
        [&](BitGrid& mines) { scatter_over(mines, request.board, request.protected_cells(), random); });
  }
  return {};
}

BitGrid scatter_mines(Board board, Rect kept_clear, Random& random) {
  BitGrid mines;
  scatter_over(mines, board, kept_clear, random);
  return mines;
}

}  // namespace sapper
