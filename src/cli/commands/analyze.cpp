#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "cli/command.hpp"
#include "cli/drawing.hpp"
#include "cli/positions.hpp"
#include "json/odds_json.hpp"

namespace sapper::cli {
namespace {

struct AnalyzeOptions {
  PositionFiles input;
  std::int64_t steps = Budget{}.steps;
  int megabytes = static_cast<int>(Budget{}.bytes >> 20);
  bool json = false;
};

/// Four columns wide. Only a proven cell is drawn as certain, however near to it a chance may be.
std::string draw_chance(double chance) {
  if (std::isnan(chance)) return "   ?";
  if (chance == 0) return "   " + styled("S", "1;32");
  if (chance == 1) return "   " + styled("*", "1;31");
  return fmt::format("{:3}%", std::clamp(std::lround(chance * 100), 1L, 99L));
}

std::string draw_odds(const Position& position, const Odds& odds) {
  std::string text;
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (std::ranges::find(position.unknown.doubtful, cell) != position.unknown.doubtful.end()) {
      text += "   ?";
    } else if (!is_number(position[cell])) {
      text += draw_chance(odds.probabilities[position.size.index(cell)]);
    } else if (const int number = static_cast<int>(position[cell]);
               std::ranges::find(odds.conflict, cell) == odds.conflict.end()) {
      text += "   " + draw_number(number);
    } else {
      text += " " + styled(fmt::format("[{}]", number), "1;7");
    }
    if (cell.col + 1 == position.size.width) text += '\n';
  });
  return text;
}

std::string sum_up(const Odds& odds) {
  if (odds.status == OddsStatus::impossible) {
    return odds.conflict.empty() ? "Impossible: the count of mines does not fit the covered cells."
                                 : "Impossible: no layout of the mines meets the numbers in [brackets].";
  }
  return fmt::format("{}: {} proven safe (S), {} proven mined (*){}.",
                     odds.status != OddsStatus::exact ? "Partial"
                     : odds.estimated                 ? "Estimated"
                                                      : "Exact",
                     odds.safe.size(), odds.mined.size(),
                     odds.status == OddsStatus::exact ? "" : "; the rest (?) could not be worked out");
}

Exit run_analyze(const AnalyzeOptions& options) {
  const Budget budget{options.steps, static_cast<std::size_t>(options.megabytes) << 20};
  return for_each_position(options.input, [&](const Position& position, const PositionSource& source) {
    const auto start = std::chrono::steady_clock::now();
    const Odds odds = analyze(position, budget);
    const std::chrono::duration<double, std::micro> spent = std::chrono::steady_clock::now() - start;
    if (options.json) {
      Json json = odds_json(odds);
      if (source.is_picture || !position.unknown.doubtful.empty())
        json["doubtful"] = position.unknown.doubtful;
      json["micros"] = spent.count();
      print_line(to_text(json));
    } else {
      print_line(fmt::format("{}  {}{}{}\n{}", printable(source.file), describe_board(position),
                             draw_odds(position, odds), sum_up(odds), describe_unknowns(position)));
    }
  });
}

const Command analyze_command("analyze", "Find the chance of a mine in each cell of a position",
                              [](CLI::App& app) -> Command::Run {
                                auto options = std::make_shared<AnalyzeOptions>();
                                options->input.add_to(app);
                                app.add_option("--steps", options->steps, "The most work for one position")
                                    ->check(whole_number(0))
                                    ->capture_default_str();
                                app.add_option("--memory", options->megabytes,
                                               "The most megabytes for counting one position")
                                    ->check(CLI::Range(1, 16'384))
                                    ->capture_default_str();
                                app.add_flag("--json", options->json, "One JSON object a line");
                                return [options] { return run_analyze(*options); };
                              });

}  // namespace
}  // namespace sapper::cli
