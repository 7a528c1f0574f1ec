#pragma once

#include <array>
#include <optional>

#include "sapper/game/spec.hpp"

// Which games a leaderboard ranks. The server deals and judges by these, and the page tells the player.

namespace sapper {

/// The kinds of game that have tables of their own. An `opening` game is a classic one that starts with one.
enum class RankedMode { classic, no_guess, opening };

constexpr auto names_of(RankedMode /*tag*/) { return std::array{"classic", "no-guess", "opening"}; }

/// The one kind of game that is ranked in a table.
inline GameSpec ranked_spec(Level level, RankedMode mode) {
  const Start start = mode == RankedMode::opening ? Start::opening : Start::safe;
  return normalized({board_of(level), {.start = start}, mode == RankedMode::no_guess});
}

/// The nearest, whether or not the game ranks.
inline RankedMode ranked_mode_of(const GameSpec& spec) {
  if (spec.no_guess) return RankedMode::no_guess;
  return spec.rules.start == Start::opening ? RankedMode::opening : RankedMode::classic;
}

/// What keeps a game off the leaderboard however it is played, in the order in which they are checked.
enum class Obstacle { level, known_board, assisted, comforts, practice, rules, grade, start };

constexpr auto names_of(Obstacle /*tag*/) {
  return std::array{"level", "known-board", "assisted", "comforts", "practice", "rules", "grade", "start"};
}

inline std::optional<Obstacle> obstacle_to_ranking(const GameSpec& kind, const Aids& aids) {
  const std::optional<Level> level = level_of(kind.board);
  if (!level) return Obstacle::level;
  if (aids.retry) return Obstacle::known_board;
  if (aids.any()) return Obstacle::assisted;
  if (kind.rules.has_comforts()) return Obstacle::comforts;
  if (kind.practice.any()) return Obstacle::practice;
  GameSpec spec = normalized(kind);
  const GameSpec ranked = ranked_spec(*level, ranked_mode_of(spec));
  if (spec == ranked) return std::nullopt;
  // Whole specs are compared, so a rule that is added later is unranked until the server deals it.
  spec.rules.start = ranked.rules.start;
  if (spec == ranked) return Obstacle::start;
  spec.grade.reset();
  return spec == ranked ? Obstacle::grade : Obstacle::rules;
}

}  // namespace sapper
