#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sapper/game/game.hpp"

namespace sapper {

/// A board seen from afar: how much of each square block of cells is open or flagged, for blocks of 4, 8, …
/// 128 cells a side. It reads only tiles, so it cannot show a hidden mine.
class Overview {
 public:
  static constexpr int finest_block = 4;
  static constexpr int levels = 6;
  /// Recounting goes by squares of this many cells a side.
  static constexpr int patch_side = 256;

  /// In 255ths, rounded up: a single cell still shows in the largest block.
  struct Shares {
    std::uint8_t open = 0;
    std::uint8_t flagged = 0;

    bool operator==(const Shares&) const = default;
  };

  /// Of a board that is all covered.
  explicit Overview(Size board);

  /// Notes that these cells may have changed.
  void invalidate(Rect cells);
  bool up_to_date() const { return stale_count_ == 0; }
  /// Recounts one patch that was invalidated. Returns its cells if a share changed, or else an empty
  /// rectangle.
  Rect refresh_patch(std::span<const Tile> tiles);

  /// In blocks. Levels are padded to whole patches, as if the board's last row and column went on, so each is
  /// exactly half the size of the one before.
  Size size(int level) const;
  /// Row by row.
  std::span<const Shares> blocks(int level) const { return levels_[level]; }

 private:
  bool count_finest(std::span<const Tile> tiles, Rect cells);
  void halve_into(int level, Cell patch);

  Size board_;
  Size patches_;
  std::array<std::vector<Shares>, levels> levels_;
  std::vector<bool> stale_;
  int stale_count_ = 0;
  /// Patches take turns, so that none waits for ever during a long spread.
  int next_patch_ = 0;
};

/// Of the safe cells, from 0 to 1.
double share_cleared(const Game& game);

/// The nearest cell outside `skipped` that can be opened and touches an open one. Failing that, the nearest
/// that can be opened at all, such as one walled in by flags.
std::optional<Cell> nearest_unfinished(const Game& game, Cell from, std::span<const Rect> skipped = {});

}  // namespace sapper
