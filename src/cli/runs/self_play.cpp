#include "cli/runs/self_play.hpp"

#include <chrono>
#include <ctime>

#include "cli/in_order.hpp"
#include "cli/runs/interruption.hpp"
#include "cli/terminal.hpp"
#include "sapper/strategy/self_play.hpp"

namespace sapper::cli {
namespace {

double seconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

/// No game, after an interruption.
Tally play_one_game(const SimulationSettings& settings, std::uint64_t seed,
                    const strategy::SelfPlay& original) {
  if (interrupted()) return {};
  // A thread plays one kind of game all its life, and a player that is kept allocates nothing.
  thread_local strategy::SelfPlay player(original);
  const double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
  const strategy::PlayedGame game =
      player.play(deal({settings.board, settings.start, settings.first, seed}).value(), settings.first,
                  settings.guess_rule, seed);
  return {.games = 1,
          .wins = game.won ? 1 : 0,
          .guesses = game.guesses,
          .rescues = game.rescues,
          .slowest_game_ms = 1000 * (seconds_on(CLOCK_THREAD_CPUTIME_ID) - start)};
}

}  // namespace

Result<void> play_on(Simulation& simulation, int threads, const KeepSimulation& keep) {
  using Clock = std::chrono::steady_clock;
  constexpr std::int64_t cells_per_batch = 400'000;
  constexpr std::chrono::seconds keep_every{5};
  const SimulationSettings& settings = simulation.settings;
  Tally& tally = simulation.tally;
  SeedRun& run = simulation.runs.front();

  const double cpu_offset = tally.cpu_seconds - seconds_on(CLOCK_PROCESS_CPUTIME_ID);
  auto next_keeping = Clock::now() + keep_every;
  const auto keep_now = [&] {
    tally.cpu_seconds = cpu_offset + seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    run.games = tally.games;
    next_keeping = Clock::now() + keep_every;
    return keep(simulation);
  };

  const strategy::SelfPlay player(strategy::style_of(settings.effort, settings.board));
  const std::uint64_t next_seed = run.seed.value + tally.games;
  const std::int64_t batch = threads * (1 + cells_per_batch / settings.board.size.area());
  std::int64_t used = 0;
  ProgressBar bar("Playing");
  Result<void> kept;
  map_in_order(
      simulation.games_wanted - tally.games, threads, batch,
      [&](std::int64_t item) { return play_one_game(settings, next_seed + item, player); },
      [&](const Tally& game) {
        tally.add(game);
        bar.update(tally.games, simulation.games_wanted);
        // The end of a batch is when all that was played has been counted.
        if (++used % batch == 0 && Clock::now() >= next_keeping) kept = keep_now();
        return game.games == 1 && kept;
      });
  return kept ? keep_now() : kept;
}

}  // namespace sapper::cli
