#pragma once

#include <span>

#include "cli/play/note.hpp"
#include "cli/play/screen.hpp"
#include "sapper/board/tile.hpp"

namespace sapper::cli {

/// The chances of a mine in a part of the board, row by row; NaN where there is none to tell.
struct ShownOdds {
  Rect window;
  std::vector<double> chances;

  std::optional<double> at(Cell cell) const;
};

struct BoardPicture {
  std::span<const Tile> tiles;
  Rect pressed;
  const ShownOdds* odds = nullptr;
};

/// The part of a board that is on screen, and the cursor in it.
class BoardView {
 public:
  BoardView(Size size, Cell cursor) : size_(size), cursor_(cursor) {}

  /// Takes its place in so many lines from `top`, below a line for the columns' numbers.
  void lay_out(int screen_width, int top, int lines);
  void draw(Screen& screen, const BoardPicture& picture, const std::map<Cell, Mark>& marks) const;
  /// In the terminal's columns and lines.
  Rect area() const;
  Point place_of(Cell cell) const;
  std::optional<Cell> cell_at(Point point) const;

  Size size() const { return size_; }
  Cell cursor() const { return cursor_; }
  /// The view follows.
  void go_to(Cell cell);
  /// The view stays, so that the cell under a pressed button is the one that it is let go on.
  void point_at(Cell cell) { cursor_ = cell; }

  /// Takes the keys that move, with their counts, and the wheel. False for any other input.
  bool steer(const Input& input);
  /// The count that was typed before the last key, or 1.
  int count() const { return std::max(1, last_count_); }

 private:
  std::optional<Cell> destination(int pressed) const;
  void scroll_by(Point direction);
  void keep_on_board();
  void draw_rulers(Screen& screen) const;
  Rect visible() const;

  Size size_;
  Cell cursor_;
  Cell corner_;
  Size shown_;
  Point origin_;
  int cell_width_ = 2;
  bool following_ = true;
  int typed_count_ = 0;
  int last_count_ = 0;
  bool after_g_ = false;
};

}  // namespace sapper::cli
