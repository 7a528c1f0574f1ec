#include <fmt/core.h>

#include "cli/board_options.hpp"
#include "cli/drawing.hpp"
#include "cli/in_order.hpp"
#include "cli/puzzle_options.hpp"
#include "json/training_json.hpp"

namespace sapper::cli {
namespace {

struct PuzzleOptions {
  /// Only its seed and its threads are offered.
  BoardOptions seeding;
  training::PuzzleWish wish;
  std::int64_t count = 1;
  bool answers = false;
  bool json = false;
};

std::string draw_puzzle(const training::Puzzle& puzzle, bool with_answers) {
  const Position& position = puzzle.position;
  std::string text;
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    text += cell.col == 0 ? '\n' : ' ';
    if (is_number(position[cell])) {
      text += draw_number(number_of(position[cell]));
    } else if (with_answers && std::ranges::count(puzzle.answers, cell) > 0) {
      text += styled("S", "1;32");
    } else {
      text += position[cell] == Tile::flag ? styled("F", "1;31") : ".";
    }
  });
  return text;
}

std::string describe_puzzle(const training::Puzzle& puzzle, std::uint64_t seed, bool with_answers) {
  const Position& position = puzzle.position;
  std::string text =
      fmt::format("{}  seed {}  difficulty {}{}\n", to_string(Board{position.size, position.mines}), seed,
                  puzzle.difficulty, draw_puzzle(puzzle, with_answers));
  if (!with_answers) return text + "Which covered cell (.) is certain to be safe? --answers tells.\n";
  text += fmt::format("Each S is safe. Pattern: {}.\n", name_of(puzzle.topic));
  for (const ProofStep& step : puzzle.proof) text += to_string(step) + '\n';
  return text;
}

Result<std::string> write_puzzle(const PuzzleOptions& options, std::uint64_t seed) {
  const auto puzzle = training::find_puzzle({seed, options.wish.difficulty, options.wish.topic});
  if (!puzzle) return std::unexpected(puzzle.error());
  if (!options.json) return describe_puzzle(*puzzle, seed, options.answers);
  Json json = puzzle_json(*puzzle);
  json["seed"] = std::to_string(seed);
  return to_text(json);
}

Exit run_puzzle(const PuzzleOptions& options) {
  constexpr std::int64_t puzzles_per_thread = 32;
  const auto seeded = options.seeding.request();
  if (!seeded) return report(seeded.error());
  const int threads = options.seeding.thread_count();
  ProgressBar bar("Searching");
  std::int64_t done = 0;
  Exit exit = Exit::done;
  map_in_order(
      options.count, threads, threads * puzzles_per_thread,
      [&](std::int64_t item) { return write_puzzle(options, seeded->seed + item); },
      [&](const Result<std::string>& text) {
        bar.clear();
        if (!text) {
          exit = report(text.error());
          return false;
        }
        print_line(*text);
        bar.update(++done, options.count);
        return true;
      });
  if (exit == Exit::done && !options.json && !options.answers && output_is_terminal() &&
      Command::exists("play")) {
    print_line("`sapper play --puzzle` takes your answer.");
  }
  return exit;
}

const Command puzzle_command(
    "puzzle", "Find positions that hide a safe cell", [](CLI::App& app) -> Command::Run {
      auto options = std::make_shared<PuzzleOptions>();
      add_puzzle_options(app, options->wish);
      options->seeding.add_seed_to(app);
      app.add_option("--count", options->count, "How many puzzles (default: 1)")->check(whole_number(0));
      app.add_flag("--answers", options->answers, "Show the safe cells and a proof");
      app.add_flag("--json", options->json, "One JSON object a line");
      return [options] { return run_puzzle(*options); };
    });

}  // namespace
}  // namespace sapper::cli
