#include <fmt/core.h>

#include <chrono>

#include "cli/board_options.hpp"
#include "cli/drawing.hpp"
#include "cli/in_order.hpp"
#include "cli/positions.hpp"
#include "cli/runs/interruption.hpp"
#include "json/evaluation_json.hpp"
#include "sapper/game/link.hpp"

namespace sapper::cli {
namespace {

struct EvaluateOptions {
  PositionFiles input;
  EvaluationOptions engine;
  std::vector<std::string> cells;
  std::optional<double> seconds;
  /// Only for its threads.
  BoardOptions machine;
  bool json = false;
};

Crew crew_of(int threads) {
  return {threads, [threads](const std::function<void(int)>& work) {
            const auto run = [&](std::int64_t thread) { return work(static_cast<int>(thread)), true; };
            map_in_order(threads, threads, threads, run, [](bool /*done*/) { return true; });
          }};
}

/// Deepens until the time is up or the user interrupts, and keeps the answer that knows most.
Evaluation evaluate_for(double seconds, const Position& position, EvaluationOptions options) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  const auto has_time = [&] { return std::chrono::steady_clock::now() < end && !interrupted(); };
  options.depth = 0;
  Evaluation best = evaluate(position, options);
  options.progress = [&](double /*share*/) { return has_time(); };
  while (!best.final && has_time() && options.depth++ < EvaluationOptions::max_depth) {
    Evaluation deeper = evaluate(position, options);
    if (has_time() || deeper.exact || (best.rollouts > 0 && deeper.rollouts > best.rollouts))
      best = std::move(deeper);
  }
  return best;
}

std::string chance_shown(Chance chance, bool exact) {
  const std::string figure = fmt::format("{:5.1f} %", 100 * chance.value);
  return exact ? figure : fmt::format("{} ({:4.1f} to {:4.1f})", figure, 100 * chance.low, 100 * chance.high);
}

std::string headline_of(const Evaluation& evaluation) {
  if (evaluation.status == EvaluationStatus::impossible) return "Impossible: no layout of the mines fits.";
  if (!evaluation.win) return "The chance to win cannot be worked out for this position.";
  if (evaluation.status == EvaluationStatus::won) return "Won: only mines are covered.";
  const char* basis = evaluation.exact       ? "exactly, by perfect play"
                      : evaluation.estimated ? "a rough estimate, since part of the board is not known"
                                             : "for the strong player, with a 95 % interval";
  return fmt::format("Chance to win: {}, {}.", chance_shown(*evaluation.win, evaluation.exact), basis);
}

void print_evaluation(const Evaluation& evaluation) {
  print_line(headline_of(evaluation));
  const bool bare = evaluation.exact || evaluation.estimated;
  if (!evaluation.moves.empty()) {
    print_line(
        fmt::format("{:>7}  {:>7}  {:<{}}  {:<10}  why", "cell", "risk", "    win", bare ? 7 : 22, "grade"));
  }
  for (const WeighedMove& move : evaluation.moves) {
    print_line(fmt::format("{:>7}  {:5.1f} %  {}  {:<10}  {}",
                           fmt::format("{},{}", move.cell.col, move.cell.row), 100 * move.risk,
                           chance_shown(move.win, bare), evaluation.estimated ? "" : name_of(move.grade()),
                           reason_text(move)));
  }
}

Exit run_evaluate(const EvaluateOptions& options) {
  EvaluationOptions engine = options.engine;
  engine.crew = crew_of(options.machine.thread_count());
  for (const std::string& text : options.cells) {
    const auto cell = parse_cell(text);
    if (!cell) return report({"bad-cell", "A cell is written as COLUMN,ROW, counted from 0, such as 3,4."});
    engine.cells.push_back(*cell);
  }
  if (options.seconds) defer_interruptions();
  Exit exit = Exit::done;
  const Exit read =
      for_each_position(options.input, [&](const Position& position, const PositionSource& source) {
        for (const Cell cell : engine.cells) {
          if (position.size.contains(cell) && !is_open(position[cell])) continue;
          exit = report(
              {"bad-cell", fmt::format("{},{} is not a covered cell of this position.", cell.col, cell.row)},
              source.file);
          return;
        }
        const Evaluation evaluation =
            options.seconds ? evaluate_for(*options.seconds, position, engine) : evaluate(position, engine);
        if (options.json) return print_line(to_text(evaluation));
        print_line(fmt::format("{}  {}", printable(source.file), describe_board(position)));
        print_evaluation(evaluation);
        print_line(describe_unknowns(position));
      });
  return read == Exit::done ? exit : read;
}

Command::Run define_evaluate(CLI::App& app) {
  auto options = std::make_shared<EvaluateOptions>();
  options->input.add_to(app);
  app.add_flag("--all", options->engine.all, "List every covered cell");
  app.add_option("--cell", options->cells, "Weigh this cell too; once for each")
      ->type_name("COL,ROW")
      ->allow_extra_args(false);
  CLI::Option* depth = app.add_option("--depth", options->engine.depth,
                                      "0 answers at once, and each further depth works four times as long")
                           ->check(whole_number(0, EvaluationOptions::max_depth))
                           ->capture_default_str();
  app.add_option("--seconds", options->seconds, "Deepen for this long on each position, or until Ctrl-C")
      ->check(CLI::Range(0., 86'400.).description("SECONDS"))
      ->excludes(depth);
  add_named_option<Start>(app, "--start", options->engine.start,
                          "How the first cell of an untouched board is protected (default: safe)");
  options->machine.add_threads_to(app);
  app.add_flag("--json", options->json, "One JSON object a line");
  return [options] { return run_evaluate(*options); };
}

const Command evaluate_command("evaluate", "Find the chance to win a position, and the best guesses",
                               define_evaluate);

}  // namespace
}  // namespace sapper::cli
