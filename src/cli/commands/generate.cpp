#include <fmt/core.h>

#include "cli/board_options.hpp"
#include "cli/drawing.hpp"
#include "cli/in_order.hpp"
#include "json/board_json.hpp"
#include "sapper/board/bbbv.hpp"
#include "sapper/generator/stalls.hpp"

namespace sapper::cli {
namespace {

struct GenerateOptions {
  BoardOptions boards;
  std::int64_t count = 1;
  int max_number = Deal::no_cap;
  bool no_guess = false;
  std::optional<Grade> grade;
  std::optional<int> stalls;
  bool json = false;
};

std::string describe_deal(const Deal& request, const Layout& layout, std::string_view remark = {}) {
  return fmt::format("{}  seed {}  first {},{}  3BV {}{}\n{}\n", to_string(request.board), request.seed,
                     request.first.col, request.first.row, bbbv(layout), remark, draw_layout(layout));
}

Result<std::string> generate_random(const Deal& request, const GenerateOptions& options) {
  const auto layout = deal(request);
  if (!layout) return std::unexpected(layout.error());
  return options.json ? to_text(dealt_json(request, *layout)) : describe_deal(request, *layout);
}

std::string describe_no_guess(const Deal& request, const NoGuessBoard& board, std::optional<int> stalls,
                              bool as_json) {
  if (!as_json) {
    const std::string counted = stalls ? fmt::format(", {} stall{}", *stalls, stalls == 1 ? "" : "s") : "";
    return describe_deal(
        request, board.layout,
        fmt::format("  no guess: {}, {}{}", name_of(board.grade), name_of(board.method), counted));
  }
  Json json = dealt_json(request, board.layout);
  json["grade"] = board.grade;
  json["method"] = board.method;
  if (stalls) json["stalls"] = *stalls;
  return to_text(json);
}

Result<std::string> generate_no_guess(const Deal& request, const GenerateOptions& options,
                                      const Progress& progress) {
  if (options.stalls) {
    const auto hard = deal_with_stalls(request, *options.stalls, options.grade, progress);
    if (!hard) return std::unexpected(hard.error());
    return describe_no_guess(request, hard->board, hard->stalls, options.json);
  }
  const auto board = deal_no_guess(request, options.grade, progress);
  if (!board) return std::unexpected(board.error());
  return describe_no_guess(request, *board, std::nullopt, options.json);
}

Exit run_generate(const GenerateOptions& options) {
  constexpr std::int64_t cells_per_batch = 100'000;
  auto request = options.boards.request();
  if (!request) return report(request.error());
  request->max_number = options.max_number;
  const bool no_guess = options.no_guess || options.grade || options.stalls;
  if (no_guess && options.boards.start.value_or(Start::opening) != Start::opening) {
    report({"no-guess-start", "A no-guess board starts with an opening: leave out --start."});
    return Exit::usage;
  }

  const int threads = options.boards.thread_count();
  ProgressBar bar("Dealing");
  std::int64_t done = 0;
  Exit exit = Exit::done;
  // With one board there is one thread, and the bar can show the work within it.
  const Progress within_board = [&](double share) {
    constexpr int marks = 100;
    if (options.count == 1) bar.update(static_cast<int>(share * marks), marks);
    return true;
  };
  // A board with stalls takes long enough to be worth printing soon.
  const std::int64_t boards_each = options.stalls > 0 ? 4 : 1 + cells_per_batch / request->board.size.area();
  map_in_order(
      options.count, threads, threads * boards_each,
      [&](std::int64_t item) {
        Deal one = *request;
        one.seed += item;
        return no_guess ? generate_no_guess(one, options, within_board) : generate_random(one, options);
      },
      [&](const Result<std::string>& text) {
        bar.clear();
        if (text) {
          print_line(*text);
        } else {
          exit = report(text.error());
        }
        bar.update(++done, options.count);
        return text.has_value();
      });
  return exit;
}

const Command generate_command("generate", "Deal boards", [](CLI::App& app) -> Command::Run {
  auto options = std::make_shared<GenerateOptions>();
  options->boards.add_to(app);
  app.add_option("--count", options->count, "How many boards (default: 1)")->check(whole_number(0));
  app.add_option("--max-number", options->max_number, "No safe cell shows more than this");
  app.add_flag("--no-guess", options->no_guess, "Logic alone clears the board; the start is an opening");
  add_named_option<Grade>(app, "--grade", options->grade, "The hardest reasoning needed; implies --no-guess");
  app.add_option("--stalls", options->stalls, "Pairs of numbers fail at least this often; implies --no-guess")
      ->type_name("K");
  app.add_flag("--json", options->json, "One JSON object a line");
  return [options] { return run_generate(*options); };
});

}  // namespace
}  // namespace sapper::cli
