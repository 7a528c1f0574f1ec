#pragma once

#include <algorithm>
#include <array>

#include "sapper/formats/recording.hpp"

// EVF and RMV number their modes alike.

namespace sapper {

inline constexpr std::array numbered_modes{
    mode_names::classic,   mode_names::known_board, mode_names::cheat,    mode_names::density,
    mode_names::windows_7, mode_names::no_guess,    mode_names::no_guess, mode_names::lucky,
    mode_names::lucky,     mode_names::lucky,       mode_names::lucky};

inline Result<void> set_numbered_mode(Recording& recording, int number) {
  constexpr int last_recursive_mode = 16;
  if (number < std::ssize(numbered_modes)) {
    recording.set_mode(numbered_modes[number]);
  } else if (number <= last_recursive_mode) {
    return std::unexpected(unsupported_variant("games with recursive chording or flagging (modes 11 to 16)"));
  } else {
    recording.set_mode("mode-" + std::to_string(number));
  }
  return {};
}

/// A mode that has no number is written as "no rules".
inline int numbered_mode_of(const Replay& replay) {
  constexpr int no_rules = 65535;
  // Of the modes that move mines, this is the one that other programs play on the stored layout.
  constexpr int lucky = 10;
  if (mode_of(replay) == mode_names::lucky) return lucky;
  if (mode_of(replay) == mode_names::unofficial) return 0;
  const auto found = std::ranges::find(numbered_modes, mode_of(replay));
  return found == numbered_modes.end() ? no_rules : static_cast<int>(found - numbered_modes.begin());
}

}  // namespace sapper
