#pragma once

#include <string>
#include <string_view>

#include "sapper/board/error.hpp"

namespace sapper::server {

/// Two names can be taken for each other if either of these is equal: their skeletons by Unicode's UTS #39.
struct Likeness {
  /// Of the name as it is spelt, so that "AIice" matches "Alice" while "Ian" does not match "Lan".
  std::string spelt;
  /// Of the name in any case.
  std::string folded;

  bool matches(const Likeness& other) const { return spelt == other.spelt || folded == other.folded; }
};

Likeness likeness_of(std::string_view name);
/// Stored likenesses go stale when this changes.
std::string likeness_version();

struct PlayerName {
  /// As typed, without the spaces around it.
  std::string shown;
  /// Equal for names that differ only in case, width, spacing, composition or invisible characters.
  std::string key;
  Likeness likeness;
};

/// Refuses with "bad-name" or "name-too-long" {max}.
Result<PlayerName> read_player_name(std::string_view text);

}  // namespace sapper::server
