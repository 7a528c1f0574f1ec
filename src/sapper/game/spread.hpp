#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sapper/board/layout.hpp"
#include "sapper/board/tile.hpp"

namespace sapper {

/// The visible state of a game: a byte a cell for drawing, mirrored in bits for word-wide work.
struct Field {
  /// Lets sixteen tiles be written at once from any cell on.
  static constexpr int spare_tiles = 15;

  explicit Field(Size size) : tiles(size.area() + spare_tiles, Tile::covered), opened(size), flagged(size) {}

  void cover_all();
  /// Shows this on each of the cells that is covered or has a question mark.
  void show_on_unflagged(const BitGrid& cells, Tile shown);

  std::vector<Tile> tiles;
  BitGrid opened;
  BitGrid flagged;
  int opened_count = 0;
  int flags = 0;
  Rect changed;
};

/// Opens safe cells and all that follows from them, 64 cells at a time. It can stop and go on later.
class Spread {
 public:
  explicit Spread(bool cascade) : cascade_(cascade) {}

  /// The cell is covered and has no flag. If nothing follows from it, it opens at once.
  void start_at(const Layout& layout, Field& field, Cell safe);
  bool done() const { return first_ == end_; }
  /// Stops once about `cells` cells have been looked at, and returns how many were.
  std::int64_t run(const Layout& layout, Field& field, std::int64_t cells);

 private:
  /// Cells of one word that the spread has reached.
  struct Reached {
    int row;
    int at;
    BitGrid::Word cells;
  };

  BitGrid::Word openable(const Layout& layout, const Field& field, int row, int at) const;
  void open_word(const Layout& layout, Field& field, Reached reached);
  /// Does nothing if it has no cells.
  void queue(Reached reached);
  void make_room();

  bool cascade_;
  // First in, first out: the queue then holds a wave's rim, where a stack would grow with the board's area.
  // It runs from `first_` to `end_`.
  std::vector<Reached> pending_;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
};

}  // namespace sapper
