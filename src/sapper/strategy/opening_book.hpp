#pragma once

#include <cstdint>
#include <vector>

#include "sapper/strategy/player.hpp"

namespace sapper::strategy {

/// A player who remembers its guesses. The first few positions recur in most games and take half of the
/// thought. A guess depends on nothing but the position, so remembering changes no move.
class OpeningBook {
 public:
  explicit OpeningBook(const Style& style) : player_(style), entries_(capacity) {}

  /// As `Player::guess`.
  counting::Spot guess(Scene& scene);

 private:
  struct Entry {
    std::uint64_t key = 0;
    counting::Spot spot = 0;
  };
  static constexpr std::size_t capacity = 1 << 16;

  Player player_;
  /// A new position takes the place of an old one, and those that recur soon come back.
  std::vector<Entry> entries_;
};

}  // namespace sapper::strategy
