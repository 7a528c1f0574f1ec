#include <fmt/core.h>

#include "cli/board_options.hpp"
#include "cli/files.hpp"
#include "cli/runs/interruption.hpp"
#include "cli/runs/self_play.hpp"
#include "sapper/game/spec.hpp"
#include "sapper/strategy/player.hpp"

namespace sapper::cli {
namespace {

constexpr std::int64_t default_simulated_games = 10'000;

struct SimulateOptions {
  BoardOptions boards;
  std::optional<std::int64_t> games;
  Effort effort = Effort::strong;
  std::optional<std::string> save;
  std::vector<std::string> merged;
  bool json = false;
};

Result<Simulation> new_simulation(const SimulateOptions& options) {
  auto request = options.boards.request();
  if (!request) return std::unexpected(request.error());
  if (!options.boards.first) request->first = strategy::first_cell(request->board, request->start);
  const GuessRule rule = options.boards.guesses;
  if (auto dealable = check(*request); !dealable) return std::unexpected(dealable.error());
  if (auto allowed = check_guess_rule(request->board.size, {.guesses = rule}); !allowed) {
    return std::unexpected(allowed.error());
  }
  return Simulation{.settings = {request->board, request->start, request->first, options.effort, rule},
                    .runs = {{{request->seed}}},
                    .games_wanted = options.games.value_or(default_simulated_games)};
}

/// The saved run, if it is the one that the options ask for. It has the seed and the games that they leave
/// out.
Result<Simulation> resumed(const Simulation& asked, const SimulateOptions& options) {
  auto saved = read_simulation(*options.save);
  if (!saved) return saved;
  if (auto same = check_same(saved->settings, asked.settings); !same) return std::unexpected(same.error());
  if (saved->runs.size() > 1) return refuse("merged-simulation", "Merged runs cannot be played on.");
  const std::uint64_t seed = saved->runs[0].seed.value;
  if (options.boards.seed && seed != asked.runs[0].seed.value) {
    return refuse("other-settings", fmt::format("Its games were played from seed {}.", seed));
  }
  saved->games_wanted = options.games.value_or(saved->games_wanted);
  if (saved->games_wanted < saved->tally.games) {
    return refuse("more-games",
                  fmt::format("It already holds {} games, which is more than --games.", saved->tally.games));
  }
  return saved;
}

void print_simulation(const Simulation& simulation, bool as_json) {
  print_line(as_json ? simulation.json() : simulation.text());
}

Exit run_merge(const SimulateOptions& options) {
  std::optional<Simulation> all;
  for (const std::string& path : options.merged) {
    const auto part = read_simulation(path);
    if (!part) return report(part.error(), shown_name(path));
    if (!all) {
      all = *part;
    } else if (const auto merged = all->merge(*part); !merged) {
      return report(merged.error(), shown_name(path));
    }
  }
  if (all) print_simulation(*all, options.json);
  return Exit::done;
}

Exit run_simulate(const SimulateOptions& options) {
  if (!options.merged.empty()) return run_merge(options);
  auto simulation = new_simulation(options);
  if (!simulation) return report(simulation.error());
  KeepSimulation keep = [](const Simulation& /*so_far*/) { return Result<void>(); };
  if (options.save) {
    if (file_exists(*options.save)) simulation = resumed(*simulation, options);
    if (!simulation) return report(simulation.error(), *options.save);
    keep = [&](const Simulation& so_far) { return write_file(*options.save, so_far.json() + "\n", true); };
    defer_interruptions();
    // A file that cannot be written shows now, and not after the games.
    if (const auto kept = keep(*simulation); !kept) return report(kept.error(), *options.save);
  }

  const Result<void> kept = play_on(*simulation, options.boards.thread_count(), keep);
  print_simulation(*simulation, options.json);
  if (!kept) return report(kept.error(), options.save.value_or(""));
  if (simulation->tally.games == simulation->games_wanted) return Exit::done;
  return report(
      {"interrupted", fmt::format("Stopped after {} of {} games. The same command goes on from there.",
                                  simulation->tally.games, simulation->games_wanted)});
}

Command::Run define_simulate(CLI::App& app) {
  auto options = std::make_shared<SimulateOptions>();
  options->boards.add_to(app);
  options->boards.add_guesses_to(app);
  app.add_option("--games", options->games, "How many games (default: 10000)")
      ->check(whole_number(1, Simulation::max_games));
  add_named_option<Effort>(app, "--effort", options->effort, "How hard to think (default: strong)");
  app.add_option("--save", options->save, "Keep the run in this file, and go on from it if it exists")
      ->type_name("FILE");
  const std::vector<CLI::Option*> for_playing = app.get_options();
  CLI::Option* merge = app.add_option("--merge", options->merged, "Play nothing, and add up these saved runs")
                           ->type_name("FILE");
  for (CLI::Option* option : for_playing) {
    if (option != app.get_help_ptr()) merge->excludes(option);
  }
  app.add_flag("--json", options->json, "One JSON object");
  return [options] { return run_simulate(*options); };
}

const Command simulate_command("simulate", "Play many games and report the win rate", define_simulate);

}  // namespace
}  // namespace sapper::cli
