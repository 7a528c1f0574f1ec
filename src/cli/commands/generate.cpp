#include <fmt/core.h>

#include "cli/board_options.hpp"
#include "cli/drawing.hpp"
#include "cli/in_order.hpp"
#include "json/board_json.hpp"
#include "sapper/board/bbbv.hpp"

namespace sapper::cli {
namespace {

struct GenerateOptions {
  BoardOptions boards;
  std::int64_t count = 1;
  int max_number = Deal::no_cap;
  bool json = false;
};

Result<std::string> generate_one(const Deal& request, bool json) {
  const auto layout = deal(request);
  if (!layout) return std::unexpected(layout.error());
  if (json) return to_text(dealt_json(request, *layout));
  return fmt::format("{}  seed {}  first {},{}  3BV {}\n{}\n", to_string(request.board), request.seed,
                     request.first.col, request.first.row, bbbv(*layout), draw_layout(*layout));
}

Exit run_generate(const GenerateOptions& options) {
  constexpr std::int64_t cells_per_batch = 100'000;
  auto request = options.boards.request();
  if (!request) return report(request.error());
  request->max_number = options.max_number;

  const int threads = options.boards.thread_count();
  ProgressBar bar("Dealing");
  std::int64_t done = 0;
  Exit exit = Exit::done;
  map_in_order(
      options.count, threads, threads * (1 + cells_per_batch / request->board.size.area()),
      [&](std::int64_t item) {
        Deal one = *request;
        one.seed += item;
        return generate_one(one, options.json);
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
  app.add_option("--count", options->count, "How many boards (default: 1)")->check(CLI::NonNegativeNumber);
  app.add_option("--max-number", options->max_number, "No safe cell shows more than this");
  app.add_flag("--json", options->json, "One JSON object a line");
  return [options] { return run_generate(*options); };
});

}  // namespace
}  // namespace sapper::cli
