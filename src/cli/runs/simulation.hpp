#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "json/shape.hpp"
#include "sapper/game/rules.hpp"
#include "sapper/strategy/move.hpp"

// What `sapper simulate` has played. Its JSON is both the command's output and its saved file.

namespace sapper::cli {

/// Games can be added up only if they agree in all of these.
struct SimulationSettings {
  Board board;
  Start start = Start::safe;
  Cell first;
  Effort effort = Effort::strong;
  GuessRule guess_rule = GuessRule::classic;
  /// The strategy may change between versions.
  std::string program = "sapper " SAPPER_VERSION;
};

struct Tally {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t guesses = 0;
  /// The guesses that would have lost but for the guess rule.
  std::int64_t rescues = 0;
  double cpu_seconds = 0;
  double slowest_game_ms = 0;

  void add(const Tally& other);
};

/// Games on consecutive seeds.
struct SeedRun {
  Seed seed;
  std::int64_t games = 0;
};

struct Simulation {
  static constexpr std::int64_t max_games = 1'000'000'000'000;

  SimulationSettings settings;
  /// One, unless it was merged.
  std::vector<SeedRun> runs;
  Tally tally;
  /// More than were played, if it was interrupted.
  std::int64_t games_wanted = 0;

  std::string json() const;
  /// For people, in three lines.
  std::string text() const;
  /// Refuses one of other settings, and one that shares a seed with this.
  Result<void> merge(const Simulation& other);
};

Result<Simulation> read_simulation(const std::string& path);

/// The refusal names a setting in which `found` differs.
Result<void> check_same(const SimulationSettings& found, const SimulationSettings& wanted);

}  // namespace sapper::cli
