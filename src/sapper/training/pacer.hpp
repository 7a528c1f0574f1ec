#pragma once

#include <cstdint>
#include <vector>

#include "sapper/game/spec.hpp"
#include "sapper/generator/no_guess.hpp"
#include "sapper/match/board.hpp"

namespace sapper::training {

inline constexpr int max_race_cells = 2'500;
/// A pace is in milliseconds for each 3BV.
inline constexpr int slowest_pace_ms = 60'000;
/// Near the most stalls that a board can have, some seeds give none, so a race tries this many.
inline constexpr int max_refused_deals = 4;

/// The cells that the strong player opens, up to the end of its game. Of those that are safe it takes the
/// nearest, as a hand would, which starts at `hand`.
std::vector<Cell> plan_rival(MatchBoard board, Cell hand, const Progress& progress = {});

/// A game to race against: the strong player's win on a new board, in `pace_ms` for each 3BV. It sees only
/// what a player sees, so boards are dealt until it wins one. Of `kind` only the board and how much logic it
/// needs are kept: the rules are the plain ones, and the game starts with an opening in the middle.
Result<Replay> pacer_game(const GameSpec& kind, std::uint64_t seed, int pace_ms);

}  // namespace sapper::training
