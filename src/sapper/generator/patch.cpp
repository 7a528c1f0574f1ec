#include "sapper/generator/patch.hpp"

#include "sapper/generator/logic.hpp"

namespace sapper::generator {
namespace {

constexpr int patch_side = 4;
constexpr int patch_tries = 20'000;
/// Hard steps need a few mines close together, however sparse the board.
constexpr int mines_for_a_hard_step = 6;

/// As large as the opening leaves room for.
Rect random_corner(const Deal& request, Random& random) {
  const Rect board = request.board.size.bounds();
  const int col = random.below(2) * (board.right - 1);
  const int row = random.below(2) * (board.bottom - 1);
  for (int side = patch_side; side > 1; --side) {
    const Rect corner = Rect::of({col, row}).grown(side - 1).clipped(board);
    if (corner.clipped(request.protected_cells()).empty()) return corner;
  }
  return {};
}

/// The part of `rect` within `area`, counted from the corner of `area`.
Rect seen_in(Rect area, Rect rect) {
  const Rect part = rect.clipped(area);
  if (part.empty()) return {};
  return {part.left - area.left, part.top - area.top, part.right - area.left, part.bottom - area.top};
}

int patch_mine_count(Board board, int cells, Random& random) {
  int by_density = 0;
  for (int cell = 0; cell < cells; ++cell)
    by_density += random.below(board.size.area()) < board.mines ? 1 : 0;
  return std::min({std::max(by_density, 1 + random.below(mines_for_a_hard_step)), board.mines, cells});
}

}  // namespace

std::optional<Patch> find_patch(const Deal& request, Grade grade, Random& random, Meter& meter) {
  const Rect hidden = random_corner(request, random);
  if (hidden.empty()) return std::nullopt;
  // With the ring of cells that look into it.
  const Rect area = hidden.grown(1).clipped(request.board.size.bounds());
  const Rect opening = seen_in(area, request.protected_cells());

  const Size size{area.width(), area.height()};
  Minefield field(size);
  Logic logic(field, meter);
  logic.doubt_given_mines();
  for (int tries = 0; tries < patch_tries && !meter.exhausted(); ++tries) {
    const int count = patch_mine_count(request.board, size.area() - opening.area(), random);
    BitGrid mines = scatter_mines({size, count}, opening, random);
    field.lay(mines);
    logic.restart();
    for_each_cell(size.bounds(), [&](Cell cell) {
      if (!seen_in(area, hidden).contains(cell)) field.reveal(field.spot(cell));
    });
    if (logic.advance(grade) && logic.hardest() == grade &&
        field.keeps_cap(size.bounds(), request.max_number)) {
      return Patch{area, std::move(mines)};
    }
  }
  return std::nullopt;
}

}  // namespace sapper::generator
