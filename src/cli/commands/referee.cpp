#include <fmt/core.h>

#include <filesystem>

#include "cli/board_options.hpp"
#include "cli/referee/match.hpp"
#include "cli/runs/interruption.hpp"
#include "cli/runs/simulation.hpp"

namespace sapper::cli {
namespace {

struct RefereeOptions {
  BoardOptions boards;
  MatchSettings match{.games = 1'000};
  bool json = false;
};

/// A position crosses a pipe at every move.
constexpr int max_refereed_cells = 1'000'000;
constexpr int max_bots = 32;

Result<MatchSettings> match_of(const RefereeOptions& options) {
  const auto chosen = options.boards.choose();
  if (!chosen) return std::unexpected(chosen.error());
  MatchSettings match = options.match;
  match.spec = chosen->spec;
  match.seed = chosen->seed;
  match.threads = options.boards.thread_count();
  if (options.boards.first) match.first = chosen->first;
  if (match.spec.board.size.area() > max_refereed_cells) {
    return refuse("board-too-large", fmt::format("Bots play on up to {} cells.", max_refereed_cells));
  }
  if (match.commands.size() > max_bots)
    return refuse("too-many-bots", fmt::format("At most {} bots can play.", max_bots));
  return match;
}

Exit run_referee(const RefereeOptions& options) {
  const auto match = match_of(options);
  if (!match) return report_choice(match.error());
  if (std::error_code error;
      match->replays && !std::filesystem::create_directories(*match->replays, error) && error) {
    return report({"cannot-write", "Cannot make this folder: " + error.message() + "."}, *match->replays);
  }
  // The bots are in process groups of their own, so only an orderly end takes them along.
  defer_interruptions();
  const MatchResult result = play_match(*match);
  const std::int64_t played = result.scores.front().games;
  if (played > 0) print_scores(result.scores, *match, options.json);
  if (result.refusal) return report(*result.refusal);
  if (played == match->games) return Exit::done;
  return report({"interrupted", fmt::format("Stopped after {} of {} games.", played, match->games)});
}

Command::Run define_referee(CLI::App& app) {
  auto options = std::make_shared<RefereeOptions>();
  MatchSettings& match = options->match;
  app.add_option("--bot", match.commands,
                 "A shell command that answers as `sapper bot` does; once for each bot")
      ->type_name("COMMAND")
      ->allow_extra_args(false)
      ->required();
  app.add_option("--games", match.games, "How many games each bot plays (default: 1000)")
      ->check(whole_number(1, Simulation::max_games));
  options->boards.add_to(app);
  options->boards.add_guesses_to(app);
  options->boards.add_no_guess_to(app);
  app.add_option("--timeout", match.terms.timeout_seconds,
                 "The seconds for an answer, with the start-up (default: 5)")
      ->check(CLI::Range(0.01, 86'400.0).description("SECONDS"));
  app.add_option("--replays", match.replays, "Leave a .sapper file of each game here")->type_name("FOLDER");
  app.add_flag("--review", match.review,
               "Say where each bot loses: blunders, needless guesses and points given away");
  app.add_flag("--force", match.replace_replays, "Replace replays that exist");
  app.add_flag("--show-stderr", match.terms.show_errors, "Let the bots write to the terminal");
  app.add_flag("--json", options->json, "One JSON object a bot");
  return [options] { return run_referee(*options); };
}

const Command referee_command("referee", "Play bots on the same boards, and compare them", define_referee);

}  // namespace
}  // namespace sapper::cli
