#include "cli/play/play.hpp"

#include "cli/board_options.hpp"
#include "cli/game_files.hpp"
#include "cli/local_time.hpp"
#include "cli/puzzle_options.hpp"

namespace sapper::cli {
namespace {

struct PlayOptions {
  BoardOptions board;
  /// The options of `board`, but for the seed.
  std::vector<CLI::Option*> of_kind;
  NameEncoding encoding;
  bool daily = false;
  bool puzzle = false;
  training::PuzzleWish wish;
  PlayRequest request;
};

Exit run_play(PlayOptions& options) {
  const Result<ChosenBoard> chosen = options.board.choose();
  if (!chosen) return report_choice(chosen.error());
  PlayRequest& request = options.request;
  request.spec = chosen->spec;
  request.kind_given =
      std::ranges::any_of(options.of_kind, [](const CLI::Option* option) { return option->count() > 0; });
  if (options.board.seed) request.seed = chosen->seed;
  if (options.board.first) request.first = chosen->first;
  request.code_page = options.encoding.code_page;
  if (options.daily && !request.date) request.date = local_today();
  options.wish.seed = chosen->seed;
  if (options.puzzle) request.puzzles = options.wish;
  return play_in_terminal(request);
}

Command::Run define_play(CLI::App& app) {
  auto options = std::make_shared<PlayOptions>();
  PlayRequest& request = options->request;
  options->board.add_game_to(app);
  CLI::Option* seed = app.get_option("--seed");
  options->of_kind =
      app.get_options([&](CLI::Option* option) { return option != seed && option != app.get_help_ptr(); });

  CLI::Option* source =
      app.add_option("FILE", request.source, "A replay to watch, or a board or a link to play");
  CLI::Option* daily = app.add_flag("--daily", options->daily, "Play the board of the day");
  app.add_option("--date", request.date, "Another day's board")->type_name("YYYY-MM-DD")->needs(daily);
  CLI::Option* puzzle = app.add_flag("--puzzle", options->puzzle, "Solve puzzles");
  add_puzzle_options(app, options->wish);
  for (const char* name : {"--difficulty", "--pattern"}) app.get_option(name)->needs(puzzle);
  // With `excludes`, the help would list every pair.
  app.callback([=] {
    std::vector<CLI::Option*> rivals = options->of_kind;
    for (CLI::Option* chooser : {puzzle, daily, source}) {
      for (const CLI::Option* rival : rivals) {
        if (chooser->count() > 0 && rival->count() > 0)
          throw CLI::ExcludesError(chooser->get_name(), rival->get_name());
      }
      rivals.insert(rivals.end(), {chooser, seed});
    }
  });

  app.add_flag("--new", request.fresh, "Start a new game, though one is unfinished");
  app.add_flag("--auto", request.autoplay, "Watch the strong player");
  app.add_option("--save", request.save, "Also keep the game in this .sapper file")->type_name("FILE");
  app.add_flag("--force", request.force, "Let --save replace any file");
  add_named_option<Theme>(app, "--theme", request.screen.theme,
                          "The board's colours (default: as the terminal's)");
  app.add_flag("--ascii", request.screen.ascii, "Draw with plain ASCII only");
  app.add_flag("--no-mouse", request.screen.no_mouse, "Leave the mouse to the terminal");
  options->encoding.add_to(app);
  return [options] { return run_play(*options); };
}

const Command play_command("play", "Play in this terminal, or watch a replay", define_play);

}  // namespace
}  // namespace sapper::cli
