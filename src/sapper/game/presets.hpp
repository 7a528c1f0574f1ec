#pragma once

#include <array>
#include <string_view>

#include "sapper/game/rules.hpp"

namespace sapper {

/// A board and rules that players know by name. Names are stored with games, so they never change.
struct Preset {
  std::string_view name;
  Board board;
  /// `start` is the player's own choice.
  Rules rules;
};

constexpr Preset preset_of(Level level) { return {name_of(level), board_of(level), {}}; }

inline constexpr std::array presets{
    preset_of(Level::beginner),
    preset_of(Level::beginner8),
    preset_of(Level::intermediate),
    preset_of(Level::expert),
    Preset{"flag-all", {{10, 10}, 20}, {.flag_all = true}},
    Preset{"cascade-10", {{10, 10}, 40}, {.cascade = true, .max_number = 4}},
    Preset{"cascade-15", {{15, 15}, 90}, {.cascade = true, .max_number = 6}},
    Preset{"cascade-20", {{20, 20}, 160}, {.cascade = true, .max_number = 8}},
    Preset{"huge-100", {{100, 100}, 2'000}, {}},
    Preset{"huge-1000", {{1'000, 1'000}, 200'000}, {}},
    Preset{"huge-10000", {{10'000, 10'000}, 20'000'000}, {}},
};

}  // namespace sapper
