#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>

#include "sapper/strategy/player.hpp"

namespace sapper::strategy {

/// A player who remembers its guesses. The first few positions recur in most games and take half of the
/// thought. A guess depends on nothing but the position, so remembering changes no move. Copies share what
/// they remember, and may be used on separate threads.
class OpeningBook {
 public:
  explicit OpeningBook(const Style& style) : player_(style) {}

  /// As `Player::guess`.
  counting::Spot guess(Situation& situation);

 private:
  /// Each is a position's key, with the spot in place of the low bits that chose the entry.
  using Entries = std::array<std::atomic<std::uint64_t>, 1 << 21>;

  Player player_;
  /// A new position takes the place of an old one, and those that recur soon come back.
  std::shared_ptr<Entries> entries_ = std::make_shared<Entries>();
};

}  // namespace sapper::strategy
