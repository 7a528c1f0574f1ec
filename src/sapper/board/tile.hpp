#pragma once

#include <cstdint>

namespace sapper {

/// What the player sees of one cell. The values 0 to 8 are open cells showing that number. The page reads
/// these bytes in place, so the values are part of the bridge.
enum class Tile : std::uint8_t {
  covered = 9,
  flag = 10,
  question = 11,
  mine = 12,        ///< Shown after a loss.
  exploded = 13,    ///< A mine that was opened.
  wrong_flag = 14,  ///< Shown after a loss.
  muted = 15,       ///< Only in a Position: open, but its number is not to be used.
};

constexpr Tile number_tile(int number) { return static_cast<Tile>(number); }
constexpr bool is_number(Tile tile) { return tile < Tile::covered; }
constexpr int number_of(Tile tile) { return static_cast<int>(tile); }
constexpr bool is_open(Tile tile) { return is_number(tile) || tile == Tile::muted; }

}  // namespace sapper
