#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/drawing.hpp"
#include "cli/local_time.hpp"
#include "json/training_json.hpp"
#include "sapper/board/bbbv.hpp"

namespace sapper::cli {
namespace {

struct DailyOptions {
  std::optional<std::string> date;
  bool reveal = false;
  bool json = false;
};

Exit run_daily(const DailyOptions& options) {
  const auto date = training::parse_date(options.date.value_or(local_today()));
  if (!date) return report(date.error());
  const training::DailyBoard daily = training::daily_board(*date);
  const auto& [deal, board] = daily;
  if (options.json) {
    print_line(to_text(daily_json(*date, daily)));
    return Exit::done;
  }
  print_line(fmt::format("{}  {}  first {},{}  3BV {}  no guess: {}", training::to_string(*date),
                         to_string(deal.board), deal.first.col, deal.first.row, bbbv(board.layout),
                         name_of(board.grade)));
  if (options.reveal || !output_is_terminal()) {
    print_line(draw_layout(board.layout));
    return Exit::done;
  }
  if (Command::exists("play")) {
    print_line(
        fmt::format("`sapper play --daily{}` plays it.", options.date ? " --date " + *options.date : ""));
  }
  print_line("--reveal shows the mines.");
  return Exit::done;
}

const Command daily_command("daily", "Deal the board of a day", [](CLI::App& app) -> Command::Run {
  auto options = std::make_shared<DailyOptions>();
  app.add_option("--date", options->date, "Default: today, in the local time zone")->type_name("YYYY-MM-DD");
  app.add_flag("--reveal", options->reveal, "Show the mines on a terminal too");
  app.add_flag("--json", options->json, "One JSON object");
  return [options] { return run_daily(*options); };
});

}  // namespace
}  // namespace sapper::cli
