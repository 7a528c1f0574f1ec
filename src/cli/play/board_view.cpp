#include "cli/play/board_view.hpp"

#include <cmath>
#include <utility>

namespace sapper::cli {
namespace {

/// A cell as it is drawn: one sign, or the two digits of its odds.
struct Face {
  std::wstring signs;
  Look look;
};

Face face_of(Tile tile, Paper covered, const Screen& screen) {
  const auto sign = [&](const wchar_t* fancy, const wchar_t* plain) {
    return screen.unicode() ? fancy : plain;
  };
  if (tile == number_tile(0)) return {L" ", {Ink::plain, Paper::open}};
  if (is_number(tile))
    return {std::to_wstring(number_of(tile)), {static_cast<Ink>(number_of(tile)), Paper::open, true}};
  switch (tile) {
    case Tile::flag:
      return {sign(L"⚑", L"F"), {Ink::bad, covered, true}};
    case Tile::question:
      return {L"?", {Ink::strong, covered, true}};
    case Tile::mine:
      return {sign(L"●", L"*"), {Ink::strong, Paper::open}};
    case Tile::exploded:
      return {sign(L"✸", L"@"), {Ink::strong, Paper::mined, true}};
    case Tile::wrong_flag:
      return {sign(L"✗", L"X"), {Ink::bad, covered, true}};
    default:
      return {sign(screen.rich() && covered != Paper::cursor ? L" " : L"■", L"."), {Ink::faint, covered}};
  }
}

void apply_mark(Face& face, Tile tile, Mark mark) {
  constexpr std::array papers{Paper::safe, Paper::mined, Paper::clue, Paper::pointed, Paper::pointed};
  constexpr std::array signs{L"S", L"*", L"", L"+", L"?"};
  face.look = {Ink::strong, papers[std::to_underlying(mark)], true};
  if (tile == Tile::covered && mark != Mark::clue) face.signs = signs[std::to_underlying(mark)];
}

/// Only a proven cell is drawn as certain, however near to it a chance may be.
void apply_odds(Face& face, double chance) {
  if (chance == 0 || chance == 1)
    return apply_mark(face, Tile::covered, chance == 0 ? Mark::safe : Mark::mined);
  const long percent = std::clamp(std::lround(100 * chance), 1L, 99L);
  face.signs = (percent < 10 ? L"0" : L"") + std::to_wstring(percent);
  face.look.ink = Ink::strong;
  // Without colours, this is what parts the digits of neighbours.
  face.look.bold = face.look.paper == Paper::covered;
}

/// The brackets show the cursor and a proof's numbers where there are no colours.
std::wstring filled(const Face& face, int width, bool bracketed) {
  if (face.signs.size() == 2) return width == 2 ? face.signs : L" " + face.signs;
  if (width == 2) return (bracketed ? L">" : L" ") + face.signs;
  return bracketed ? L"[" + face.signs + L"]" : L" " + face.signs + L" ";
}

int digits_of(int number) { return static_cast<int>(std::to_string(number).size()); }

/// The first of `shown` lines that keeps the cursor's line away from the edges. After a jump it is centred.
int first_shown(int first, int shown, int cursor) {
  const int margin = std::min(3, (shown - 1) / 2);
  if (cursor < first - 1 || cursor > first + shown) return cursor - shown / 2;
  return std::clamp(first, cursor + margin + 1 - shown, cursor - margin);
}

}  // namespace

std::optional<double> ShownOdds::at(Cell cell) const {
  if (!window.contains(cell)) return std::nullopt;
  const double chance = chances[(cell.row - window.top) * window.width() + cell.col - window.left];
  return std::isnan(chance) ? std::nullopt : std::optional(chance);
}

void BoardView::lay_out(int screen_width, int top, int lines) {
  const int gutter = digits_of(size_.height - 1) + 1;
  const int room = screen_width - gutter - 1;
  cell_width_ = 3 * size_.width <= room ? 3 : 2;
  const Size shown{std::clamp(room / cell_width_, 1, size_.width), std::clamp(lines - 1, 1, size_.height)};
  const bool resized = std::exchange(shown_, shown) != shown;
  origin_ = {std::max(gutter, (screen_width - cell_width_ * shown.width) / 2), top + 1};
  if (std::exchange(following_, false) || resized) {
    corner_ = {first_shown(corner_.col, shown.width, cursor_.col),
               first_shown(corner_.row, shown.height, cursor_.row)};
  }
  keep_on_board();
}

void BoardView::keep_on_board() {
  corner_ = {std::clamp(corner_.col, 0, size_.width - shown_.width),
             std::clamp(corner_.row, 0, size_.height - shown_.height)};
}

Rect BoardView::visible() const {
  return {corner_.col, corner_.row, corner_.col + shown_.width, corner_.row + shown_.height};
}

Rect BoardView::area() const {
  return {origin_.x, origin_.y, origin_.x + cell_width_ * shown_.width, origin_.y + shown_.height};
}

Point BoardView::place_of(Cell cell) const {
  return {origin_.x + cell_width_ * (cell.col - corner_.col) + 1, origin_.y + cell.row - corner_.row};
}

std::optional<Cell> BoardView::cell_at(Point point) const {
  if (!area().contains({point.x, point.y})) return std::nullopt;
  return Cell{corner_.col + (point.x - origin_.x) / cell_width_, corner_.row + point.y - origin_.y};
}

void BoardView::draw(Screen& screen, const BoardPicture& picture, const std::map<Cell, Mark>& marks) const {
  const auto on_frontier = [&](Cell cell) {
    bool found = false;
    for_each_neighbour(size_, cell, [&](Cell other) { found |= is_open(picture.tiles[size_.index(other)]); });
    return found;
  };
  // Odds would drown the cells that a note speaks of.
  const ShownOdds* odds = marks.empty() ? picture.odds : nullptr;
  for_each_cell(visible(), [&](Cell cell) {
    Tile tile = picture.tiles[size_.index(cell)];
    if (tile == Tile::covered && picture.pressed.contains(cell)) tile = number_tile(0);
    const Paper checker = (cell.col + cell.row) % 2 == 0 ? Paper::covered : Paper::covered_too;
    Face face = face_of(tile, cell == cursor_ ? Paper::cursor : checker, screen);
    if (const auto chance = odds != nullptr && tile == Tile::covered ? odds->at(cell) : std::nullopt) {
      if (chance == 0 || chance == 1 || on_frontier(cell)) apply_odds(face, *chance);
    }
    if (const auto marked = marks.find(cell); marked != marks.end()) apply_mark(face, tile, marked->second);
    if (cell == cursor_ && tile != Tile::exploded) face.look.paper = Paper::cursor;
    const Point place = place_of(cell);
    screen.put({place.x - 1, place.y}, filled(face, cell_width_, cell == cursor_ && !screen.rich()),
               face.look);
  });
  if (shown_ != size_ || !marks.empty()) draw_rulers(screen);
}

void BoardView::draw_rulers(Screen& screen) const {
  const Rect cells = visible();
  const int digits = digits_of(size_.width - 1);
  const int every = digits < cell_width_ ? 1 : digits <= 2 ? 2 : 5;
  const auto label = [&](int number, Point last_digit) {
    screen.put({last_digit.x + 1 - digits_of(number), last_digit.y}, std::to_string(number), {Ink::faint});
  };
  for (int col = cells.left; col < cells.right; ++col) {
    if (col % every == 0) label(col, {place_of({col, 0}).x, origin_.y - 1});
  }
  for (int row = cells.top; row < cells.bottom; ++row) label(row, {origin_.x - 2, place_of({0, row}).y});
}

void BoardView::go_to(Cell cell) {
  cursor_ = {std::clamp(cell.col, 0, size_.width - 1), std::clamp(cell.row, 0, size_.height - 1)};
  following_ = true;
}

void BoardView::scroll_by(Point direction) {
  constexpr int cells_a_notch = 3;
  corner_ = {corner_.col + cells_a_notch * direction.x, corner_.row + cells_a_notch * direction.y};
  keep_on_board();
  const Rect cells = visible();
  cursor_ = {std::clamp(cursor_.col, cells.left, cells.right - 1),
             std::clamp(cursor_.row, cells.top, cells.bottom - 1)};
}

std::optional<Cell> BoardView::destination(int pressed) const {
  constexpr int stride = 5;
  const auto [col, row] = cursor_;
  const int steps = count() * (pressed >= 'H' && pressed <= 'L' ? stride : 1);
  switch (pressed) {
    case 'h':
    case 'H':
    case key::left:
      return Cell{col - steps, row};
    case 'l':
    case 'L':
    case key::right:
      return Cell{col + steps, row};
    case 'k':
    case 'K':
    case key::up:
      return Cell{col, row - steps};
    case 'j':
    case 'J':
    case key::down:
      return Cell{col, row + steps};
    case key::page_up:
      return Cell{col, row - steps * shown_.height};
    case key::page_down:
      return Cell{col, row + steps * shown_.height};
    case '0':
    case '^':
    case key::home:
      return Cell{0, row};
    case '$':
    case key::end:
      return Cell{size_.width, row};
    case '|':
      return Cell{last_count_, row};
    case 'g':
      return Cell{col, last_count_};
    case 'G':
      return Cell{col, last_count_ > 0 ? last_count_ : size_.height};
    default:
      return std::nullopt;
  }
}

bool BoardView::steer(const Input& input) {
  if (input.key == key::nothing) return false;
  // One g does what gg does, so the second of a pair has nothing left to do.
  const bool second_g = after_g_ && input.key == 'g';
  after_g_ = input.key == 'g' && !second_g;
  if (second_g) return true;
  if (input.key >= (typed_count_ > 0 ? '0' : '1') && input.key <= '9') {
    typed_count_ = std::min(10 * typed_count_ + input.key - '0', Size::max_side);
    return true;
  }
  last_count_ = std::exchange(typed_count_, 0);
  if (input.key == key::wheel) scroll_by(input.at);
  const auto cell = destination(input.key);
  if (cell) go_to(*cell);
  return cell || input.key == key::wheel;
}

}  // namespace sapper::cli
