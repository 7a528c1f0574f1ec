#pragma once

#include <array>
#include <span>
#include <vector>

#include "sapper/picture/doubts.hpp"
#include "sapper/picture/sides.hpp"

// A reading gives each look a tile. Its cost says how unlikely it is, roughly as a negative logarithm: by the
// glyphs, by which looks resemble each other, and by what single numbers allow.

namespace sapper::picture {

inline constexpr int tile_kinds = static_cast<int>(Tile::mine) + 1;

/// Gives some looks one tile.
struct Change {
  std::vector<int> looks;
  Tile tile = Tile::covered;
};

class Reading {
 public:
  /// Each glyph is taken for what it looks like, and each blank for covered. `looks` must outlive this.
  Reading(const std::vector<Look>& looks, const Plane<Doubt>& hidden, const std::vector<Side>& cut);

  Tile tile_of(int look) const { return tiles_[look]; }
  const Plane<Tile>& board() const { return board_; }
  bool is_changed_by(const Change& change) const;

  /// What it would add to the cost.
  float price_of(const Change& change);
  void apply(const Change& change);

  /// What the glyph alone says against the tile.
  float own_cost(int look, Tile tile) const { return own_costs_[look][static_cast<int>(tile)]; }

 private:
  /// What two looks cost, if…
  struct Bond {
    float one_is_open = 0;
    float differ = 0;
    float same_mark = 0;
  };

  void bind_by_rims(int look, bool to_blanks);
  void bind_by_glyphs();
  void give(int look, Tile tile);
  float cost_at(Cell cell) const;
  float cost_of(std::span<const int> looks, std::span<const Cell> cells) const;

  const std::vector<Look>& looks_;
  std::vector<Tile> tiles_;
  Plane<Tile> board_;
  /// The board, and a line of cells beyond each side that is cut.
  Rect reach_;
  /// The cells that something hides. Whatever they are read as says nothing of their neighbours.
  Plane<Doubt> hidden_;
  std::vector<std::array<float, tile_kinds>> own_costs_;
  Plane<Bond> bonds_;
};

}  // namespace sapper::picture
