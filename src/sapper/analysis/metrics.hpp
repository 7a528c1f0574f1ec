#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "sapper/game/playback.hpp"

// The numbers that players compare, by ms-toollib's definitions. docs/review.md states them.

namespace sapper {

struct BoardMetrics {
  static constexpr int max_zini_cells = 1'000'000;

  int bbbv = 0;
  int openings = 0;
  int islands = 0;
  /// Both are left out on boards beyond `max_zini_cells`, and under Cascade rules.
  std::optional<int> zini;
  std::optional<int> human_zini;

  bool operator==(const BoardMetrics&) const = default;
};

BoardMetrics measure_board(const Layout& layout, const Rules& rules = {});

enum class GameResult { won, lost, unfinished };

constexpr auto names_of(GameResult /*tag*/) { return std::array{"won", "lost", "unfinished"}; }

struct GameMetrics {
  Board board;
  GameResult result = GameResult::unfinished;
  /// The game clock, by the events.
  std::int64_t played_ms = 0;
  /// The same, unless the replay states a time of its own.
  std::int64_t time_ms = 0;
  int bbbv = 0;
  int solved_bbbv = 0;
  ClickCounts clicks;
  ClickCounts effective;
  bool flagless = true;
  /// The pointer's travel over the board while the clock ran, in pixels at 16 to a cell.
  double path = 0;

  /// Each is empty where it would divide by zero.
  std::optional<double> bbbv_per_second() const;
  std::optional<double> efficiency() const;
  std::optional<double> correctness() const;
  std::optional<double> throughput() const;
  std::optional<double> estimated_time_ms() const;
  std::optional<double> qg() const;
  std::optional<double> rqp() const;
  /// Also empty off the three standard levels.
  std::optional<double> stnb() const;

  bool operator==(const GameMetrics&) const = default;
};

/// Plays the events. A game that is not dealt yet has a 3BV of 0.
GameMetrics measure_game(const Replay& replay);

}  // namespace sapper
