#include "sapper/game/mouse.hpp"

namespace sapper {
namespace {

// Stored replays are played by this value, so it is fixed for good.
constexpr std::int64_t double_click_ms = 400;

}  // namespace

EventKind Mouse::resolve(EventKind kind) const {
  switch (kind) {
    case EventKind::second_down:
      return left_ ? EventKind::right_down : EventKind::left_down;
    case EventKind::left_change:
      return left_ ? EventKind::left_up : EventKind::left_down;
    case EventKind::right_change:
      return right_ ? EventKind::right_up : EventKind::right_down;
    case EventKind::middle_change:
      return middle_ ? EventKind::middle_up : EventKind::middle_down;
    default:
      return kind;
  }
}

std::optional<Click> Mouse::handle(const Event& event, std::optional<Cell> cell, const Game& game) {
  if (event.kind == EventKind::toggle_question_marks) return std::nullopt;
  cell_ = cell;
  switch (resolve(event.kind)) {
    case EventKind::left_down:
    case EventKind::shift_left_down:
      press_left(event, game);
      return std::nullopt;
    case EventKind::left_up:
      return release_left(event, game);
    case EventKind::right_down:
      return press_right(game);
    case EventKind::right_up:
      return release_right();
    case EventKind::middle_down:
      middle_ = true;
      return std::nullopt;
    case EventKind::middle_up:
      middle_ = false;
      return chord_here();
    case EventKind::pre_flag:
      return Click{ClickKind::right, cell && game[*cell] == Tile::covered ? cell : std::nullopt};
    default:
      return std::nullopt;
  }
}

void Mouse::press_left(const Event& event, const Game& game) {
  left_ = live_ = true;
  shift_ = shift_ || event.kind == EventKind::shift_left_down;
  right_ = right_ || event.kind == EventKind::second_down;
  const bool on_open = cell_ && is_open(game[*cell_]);
  on_number_ = style_ != ChordStyle::none && on_open && game[*cell_] != number_tile(0);
  second_click_ = on_open && cell_ == last_click_ && event.time_ms - last_click_ms_ <= double_click_ms;
}

std::optional<Click> Mouse::release_left(const Event& event, const Game& game) {
  std::optional<Click> click;
  last_click_.reset();
  if ((left_ && (right_ || shift_)) || left_would_chord(game)) {
    click = chord_here();
  } else if (live_) {
    click = Click{ClickKind::left, on_number_ ? std::nullopt : cell_};
    last_click_ = cell_;
    last_click_ms_ = event.time_ms;
  }
  left_ = live_ = idle_ = shift_ = false;
  return click;
}

std::optional<Click> Mouse::press_right(const Game& game) {
  right_ = true;
  if (left_) return std::nullopt;
  if (cell_ && !is_open(game[*cell_])) return Click{ClickKind::right, cell_};
  idle_ = true;
  return std::nullopt;
}

std::optional<Click> Mouse::release_right() {
  std::optional<Click> click;
  if (left_ && right_) {
    click = chord_here();
  } else if (idle_) {
    click = Click{ClickKind::right, std::nullopt};
  }
  right_ = live_ = idle_ = shift_ = false;
  return click;
}

std::optional<Click> Mouse::chord_here() const {
  if (!cell_) return std::nullopt;
  return Click{ClickKind::chord, cell_};
}

bool Mouse::left_would_chord(const Game& game) const {
  if (!live_ || !cell_ || !is_open(game[*cell_])) return false;
  return style_ == ChordStyle::left_click || (style_ == ChordStyle::double_click && second_click_);
}

Rect Mouse::pressed(const Game& game) const {
  if (!cell_ || game.over()) return {};
  if (middle_ || (left_ && (right_ || shift_)) || left_would_chord(game)) {
    return game.board().size.around(*cell_);
  }
  return live_ && !on_number_ ? Rect::of(*cell_) : Rect{};
}

}  // namespace sapper
