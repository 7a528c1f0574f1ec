#include <fmt/core.h>

#include <cmath>
#include <ctime>

#include "cli/board_options.hpp"
#include "cli/in_order.hpp"
#include "json/board_json.hpp"
#include "sapper/strategy/self_play.hpp"

namespace sapper::cli {
namespace {

struct SimulateOptions {
  BoardOptions boards;
  std::int64_t games = 10'000;
  Effort effort = Effort::strong;
  bool json = false;
};

struct Tally {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t guesses = 0;
  double slowest_seconds = 0;

  void add(const Tally& other) {
    games += other.games;
    wins += other.wins;
    guesses += other.guesses;
    slowest_seconds = std::max(slowest_seconds, other.slowest_seconds);
  }
  double rate() const { return static_cast<double>(wins) / static_cast<double>(games); }
  /// The half-width of the normal approximation's 95 % interval.
  double ci95() const { return 1.96 * std::sqrt(rate() * (1 - rate()) / static_cast<double>(games)); }
};

double seconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

Result<Tally> play_one_game(const Deal& request, const strategy::SelfPlay& original) {
  // A thread plays one kind of game all its life, and a player that is kept allocates nothing.
  thread_local strategy::SelfPlay player(original);
  const double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
  const auto layout = deal(request);
  if (!layout) return std::unexpected(layout.error());
  const strategy::PlayedGame game = player.play(*layout, request.first);
  return Tally{1, game.won ? 1 : 0, game.guesses, seconds_on(CLOCK_THREAD_CPUTIME_ID) - start};
}

void print_tally(const Tally& tally, const Deal& request, const SimulateOptions& options,
                 double cpu_seconds) {
  const auto games = static_cast<double>(tally.games);
  if (options.json) {
    Json json = request.board;
    json.update({{"start", request.start},
                 {"first", request.first},
                 {"seed", std::to_string(request.seed)},
                 {"effort", options.effort},
                 {"games", tally.games},
                 {"wins", tally.wins},
                 {"guesses", tally.guesses},
                 {"rate", tally.rate()},
                 {"ci95", tally.ci95()},
                 {"cpu_seconds", cpu_seconds},
                 {"slowest_game_ms", 1000 * tally.slowest_seconds}});
    return print_line(to_text(json));
  }
  print_line(fmt::format("{}, {} start at {},{}, {} effort, seed {}", to_string(request.board),
                         name_of(request.start), request.first.col, request.first.row,
                         name_of(options.effort), request.seed));
  print_line(fmt::format("Won {} of {} games: {:.2f} % ± {:.2f}, with {:.2f} guesses a game", tally.wins,
                         tally.games, 100 * tally.rate(), 100 * tally.ci95(),
                         static_cast<double>(tally.guesses) / games));
  print_line(fmt::format("{:.0f} games a CPU-second; the slowest took {:.1f} ms", games / cpu_seconds,
                         1000 * tally.slowest_seconds));
}

Exit run_simulate(const SimulateOptions& options) {
  constexpr std::int64_t cells_per_batch = 400'000;
  auto request = options.boards.request();
  if (!request) return report(request.error());
  if (!options.boards.first) request->first = strategy::first_cell(request->board, request->start);

  const int threads = options.boards.thread_count();
  const double start = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
  const strategy::SelfPlay player(strategy::style_of(options.effort, request->board));
  ProgressBar bar("Playing");
  Tally total;
  std::optional<Error> refusal;
  map_in_order(
      options.games, threads, threads * (1 + cells_per_batch / request->board.size.area()),
      [&](std::int64_t item) {
        Deal one = *request;
        one.seed += item;
        return play_one_game(one, player);
      },
      [&](const Result<Tally>& game) {
        if (game) {
          total.add(*game);
        } else {
          refusal = game.error();
        }
        bar.update(total.games, options.games);
        return game.has_value();
      });
  bar.clear();
  if (refusal) return report(*refusal);
  print_tally(total, *request, options, seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start);
  return Exit::done;
}

Command::Run define_simulate(CLI::App& app) {
  auto options = std::make_shared<SimulateOptions>();
  options->boards.add_to(app);
  app.add_option("--games", options->games, "How many games (default: 10000)")->check(CLI::PositiveNumber);
  add_named_option<Effort>(app, "--effort", options->effort, "How hard to think (default: strong)");
  app.add_flag("--json", options->json, "One JSON object");
  return [options] { return run_simulate(*options); };
}

const Command simulate_command("simulate", "Play many games and report the win rate", define_simulate);

}  // namespace
}  // namespace sapper::cli
