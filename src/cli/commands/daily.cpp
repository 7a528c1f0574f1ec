#include <fmt/chrono.h>
#include <fmt/core.h>

#include <ctime>

#include "cli/command.hpp"
#include "cli/drawing.hpp"
#include "json/training_json.hpp"
#include "sapper/board/bbbv.hpp"

namespace sapper::cli {
namespace {

struct DailyOptions {
  std::optional<std::string> date;
  bool json = false;
};

std::string local_today() {
  const std::time_t now = std::time(nullptr);
  return fmt::format("{:%Y-%m-%d}", *std::localtime(&now));
}

Exit run_daily(const DailyOptions& options) {
  const auto date = training::parse_date(options.date.value_or(local_today()));
  if (!date) return report(date.error());
  const training::DailyBoard daily = training::daily_board(*date);
  const auto& [deal, board] = daily;
  print_line(options.json
                 ? to_text(daily_json(*date, daily))
                 : fmt::format("{}  {}  first {},{}  3BV {}  no guess: {}\n{}", training::to_string(*date),
                               to_string(deal.board), deal.first.col, deal.first.row, bbbv(board.layout),
                               name_of(board.grade), draw_layout(board.layout)));
  return Exit::done;
}

const Command daily_command("daily", "Deal the board of a day", [](CLI::App& app) -> Command::Run {
  auto options = std::make_shared<DailyOptions>();
  app.add_option("--date", options->date, "Default: today, in the local time zone")->type_name("YYYY-MM-DD");
  app.add_flag("--json", options->json, "One JSON object");
  return [options] { return run_daily(*options); };
});

}  // namespace
}  // namespace sapper::cli
