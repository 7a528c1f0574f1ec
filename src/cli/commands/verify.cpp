#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/files.hpp"
#include "json/replay_file.hpp"
#include "server/ranking/rules.hpp"

namespace sapper::cli {
namespace {

struct VerifyOptions {
  std::vector<std::string> files;
  bool json = false;
};

void print_outcome(const std::string& file, Level level, const server::Adjudication& outcome, bool as_json) {
  const server::Score& score = outcome.score;
  if (!as_json) {
    return print_line(fmt::format("{}: {}, {:.3f} s, 3BV {}, {} clicks{}: {}", printable(shown_name(file)),
                                  name_of(level), score.time_ms / 1000.0, score.bbbv, score.clicks,
                                  score.flagless ? ", flagless" : "",
                                  outcome.objection ? styled("not valid", "1;31") : styled("valid", "1;32")));
  }
  Json json = {{"file", file},
               {"valid", !outcome.objection},
               {"level", level},
               {"time_ms", score.time_ms},
               {"bbbv", score.bbbv},
               {"clicks", score.clicks},
               {"flagless", score.flagless}};
  if (outcome.objection) json["reason"] = *outcome.objection;
  print_line(to_text(json));
}

Result<void> verify_file(const std::string& file, bool as_json) {
  const auto text = read_file(file, max_file_bytes);
  if (!text) return std::unexpected(text.error());
  auto replay = read_replay_file(*text, {.cells = board_of(Level::expert).size.area()});
  if (!replay) return std::unexpected(replay.error());
  const auto level = level_of(replay->board);
  if (!level) return refuse("not-a-level", "A board of " + to_string(replay->board) + " is not ranked.");
  if (!replay->layout) return refuse_undealt();

  server::impose_ranked_rules(*replay);
  const server::Adjudication outcome = server::adjudicate(*replay, *level, std::nullopt);
  print_outcome(file, *level, outcome, as_json);
  if (outcome.objection) return refuse(std::string(name_of(*outcome.objection)), outcome.message);
  return {};
}

Exit run_verify(const VerifyOptions& options) {
  Exit exit = Exit::done;
  for (const std::string& file : options.files) {
    if (const auto valid = verify_file(file, options.json); !valid)
      exit = report(valid.error(), shown_name(file));
  }
  return exit;
}

const Command verify_command(
    "verify", "Check a leaderboard's replay again", [](CLI::App& app) -> Command::Run {
      auto options = std::make_shared<VerifyOptions>();
      app.add_option("FILE", options->files, "A .sapper replay; - is standard input")->required();
      app.add_flag("--json", options->json, "One JSON object a line");
      return [options] { return run_verify(*options); };
    });

}  // namespace
}  // namespace sapper::cli
