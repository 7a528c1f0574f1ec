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
  /// The key is stored xor the spot, so an entry that another thread has half written matches no position.
  struct Entry {
    std::atomic<std::uint64_t> seal;
    std::atomic<counting::Spot> spot;
  };
  using Entries = std::array<Entry, 1 << 16>;

  Player player_;
  /// A new position takes the place of an old one, and those that recur soon come back.
  std::shared_ptr<Entries> entries_ = std::make_shared<Entries>();
};

}  // namespace sapper::strategy
