#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "sapper/board/position.hpp"
#include "sapper/game/rules.hpp"
#include "sapper/game/spread.hpp"

namespace sapper {

enum class Phase { ready, playing, won, lost };

constexpr auto names_of(Phase /*tag*/) { return std::array{"ready", "playing", "won", "lost"}; }

/// The rules of play: opening, marking and chording. It knows no clock and no mouse, and it does not deal.
/// Cells must be on the board. Once the game is over, actions do nothing.
class Game {
 public:
  /// Marks work at once; a layout is needed before the first opening.
  explicit Game(Board board, Rules rules = {});
  explicit Game(Layout layout, Rules rules = {});

  /// The layout must be of this game's board.
  void set_layout(std::shared_ptr<const Layout> layout) { layout_ = std::move(layout); }

  /// Back to a covered board without a layout, in the same memory.
  void restart();

  /// Each returns whether it changed the board.
  bool open(Cell cell);
  bool chord(Cell cell);
  bool mark(Cell cell, bool question_marks = false);

  /// For play that goes on after a mistake: a covered mine shows as exploded, and counts as flagged.
  void survive(Cell mine);
  /// For resuming without the moves: opens exactly these safe cells, of a game in which none is open yet.
  void restore(const BitGrid& opened);

  /// From now on an action leaves its spread to `spread()`, so that a huge one can be done in slices.
  /// No action may be taken while `spreading()`.
  void defer_spreads() { deferring_ = true; }
  bool spreading() const { return !spread_.done(); }
  /// Works on about `cells` cells, and returns how many it looked at.
  std::int64_t spread(std::int64_t cells);

  Board board() const { return board_; }
  const Rules& rules() const { return rules_; }
  /// Null until it is set.
  const Layout* layout() const { return layout_.get(); }
  const std::shared_ptr<const Layout>& shared_layout() const { return layout_; }
  Phase phase() const { return phase_; }
  bool over() const { return phase_ == Phase::won || phase_ == Phase::lost; }
  bool can_open(Cell cell) const {
    return !over() && ((*this)[cell] == Tile::covered || (*this)[cell] == Tile::question);
  }
  /// Whether the cell is a number with as many flags beside it.
  bool can_chord(Cell cell) const { return (*this)[cell] == number_tile(field_.flagged.count_around(cell)); }
  /// Mines minus flags; it may be negative.
  int mines_left() const { return board_.mines - field_.flags; }
  int opened_count() const { return field_.opened_count; }

  Tile operator[](Cell cell) const { return field_.tiles[board_.size.index(cell)]; }
  /// Row by row. It shows no mine until the game is over.
  std::span<const Tile> tiles() const { return std::span(field_.tiles).first(board_.size.area()); }
  /// The safe cells that are open.
  const BitGrid& opened() const { return field_.opened; }
  /// Holds every cell that changed since the last call.
  Rect take_changes() { return std::exchange(field_.changed, {}); }

  /// What the player knows. Mines that the end of the game revealed count as covered.
  Position position() const { return position(board_.size.bounds()); }
  /// The same for a part of the board; numbers whose neighbours are not all inside it are muted.
  Position position(Rect window) const;

 private:
  void start_opening(Cell cell);
  void finish_action();
  void judge();

  Board board_;
  Rules rules_;
  std::shared_ptr<const Layout> layout_;
  Field field_;
  Spread spread_;
  Phase phase_ = Phase::ready;
  bool exploded_ = false;
  bool deferring_ = false;
};

}  // namespace sapper
