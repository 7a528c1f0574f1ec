#pragma once

#include <string>
#include <string_view>

#include "sapper/board/error.hpp"

namespace sapper::server {

struct PlayerName {
  /// As typed, without the spaces around it.
  std::string shown;
  /// Equal for names that differ only in case, width, spacing, composition or invisible characters.
  std::string key;
};

/// Refuses with "bad-name" or "name-too-long" {max}.
Result<PlayerName> read_player_name(std::string_view text);

}  // namespace sapper::server
