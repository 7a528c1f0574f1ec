#include "sapper/game/game.hpp"

#include <limits>

namespace sapper {

Game::Game(Board board, Rules rules)
    : board_(board), rules_(rules), field_(board.size), spread_(rules.cascade) {}

Game::Game(Layout layout, Rules rules) : Game(layout.board(), rules) {
  set_layout(std::make_shared<const Layout>(std::move(layout)));
}

void Game::restart() {
  layout_.reset();
  field_.cover_all();
  if (spreading()) spread_ = Spread(rules_.cascade);
  phase_ = Phase::ready;
  exploded_ = false;
}

bool Game::open(Cell cell) {
  if (!can_open(cell) || !layout_) return false;
  start_opening(cell);
  finish_action();
  return true;
}

bool Game::chord(Cell cell) {
  if (!can_chord(cell)) return false;
  bool acted = false;
  for_each_neighbour(board_.size, cell, [&](Cell neighbour) {
    if (!can_open(neighbour)) return;
    start_opening(neighbour);
    acted = true;
  });
  if (acted) finish_action();
  return acted;
}

bool Game::mark(Cell cell, bool question_marks) {
  Tile& tile = field_.tiles[board_.size.index(cell)];
  if (over() || is_open(tile)) return false;
  if (tile == Tile::covered) {
    tile = Tile::flag;
    field_.flagged.add(cell);
    ++field_.flags;
  } else if (tile == Tile::flag) {
    tile = question_marks ? Tile::question : Tile::covered;
    field_.flagged.remove(cell);
    --field_.flags;
  } else {
    tile = Tile::covered;
  }
  field_.changed = field_.changed.joined(Rect::of(cell));
  if (phase_ == Phase::playing) judge();
  return true;
}

void Game::survive(Cell mine) {
  if (mark(mine)) field_.tiles[board_.size.index(mine)] = Tile::exploded;
}

void Game::restore(const BitGrid& opened) {
  opened.for_each(
      [&](Cell cell) { field_.tiles[board_.size.index(cell)] = number_tile(layout_->number(cell)); });
  field_.opened = opened;
  field_.opened_count = opened.count();
  field_.changed = board_.size.bounds();
  phase_ = Phase::playing;
  judge();
}

std::int64_t Game::spread(std::int64_t cells) {
  if (!spreading()) return 0;
  const std::int64_t looked_at = spread_.run(*layout_, field_, cells);
  if (!spreading()) judge();
  return looked_at;
}

void Game::start_opening(Cell cell) {
  phase_ = Phase::playing;
  if (layout_->is_mine(cell)) {
    field_.tiles[board_.size.index(cell)] = Tile::exploded;
    exploded_ = true;
  } else {
    spread_.start_at(*layout_, field_, cell);
  }
}

void Game::finish_action() {
  if (!spreading()) {
    judge();
  } else if (!deferring_) {
    spread(std::numeric_limits<std::int64_t>::max());
  }
}

void Game::judge() {
  if (exploded_) {
    phase_ = Phase::lost;
    field_.show_on_unflagged(layout_->mines(), Tile::mine);
    if (field_.flags == 0) return;
    field_.flagged.for_each([&](Cell cell) {
      if (!layout_->is_mine(cell)) field_.tiles[board_.size.index(cell)] = Tile::wrong_flag;
    });
  } else if (field_.opened_count == board_.safe_cells() && (!rules_.flag_all || mines_left() == 0)) {
    phase_ = Phase::won;
    field_.show_on_unflagged(layout_->mines(), Tile::flag);
    field_.flags = board_.mines;
  }
}

Position Game::position(Rect window) const {
  window = window.clipped(board_.size.bounds());
  if (window.empty()) window = {};
  Position position = window_of(board_, tiles(), window);
  position.max_number = rules_.max_number;
  position.cascade = rules_.cascade;
  for (Tile& tile : position.tiles) tile = is_open(tile) ? tile : Tile::covered;
  if (field_.flags == 0) return position;
  for_each_cell(window, [&](Cell cell) {
    if (field_.flagged.has(cell)) position[relative_to(cell, window.corner())] = Tile::flag;
  });
  return position;
}

}  // namespace sapper
