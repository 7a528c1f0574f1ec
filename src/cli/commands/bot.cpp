#include "cli/command.hpp"
#include "cli/files.hpp"
#include "cli/positions.hpp"
#include "json/json.hpp"
#include "sapper/strategy/move.hpp"

namespace sapper::cli {
namespace {

struct BotOptions {
  Effort effort = Effort::strong;
  Start start = Start::safe;
};

Exit run_bot(const BotOptions& options) {
  const PositionFiles input{{std::string(standard_input)}};
  return for_each_position(input, [&](const Position& position, const PositionSource& /*source*/) {
    const Move move = choose_move(position, options.effort, options.start);
    Json json{{"open", move.open}};
    if (move.risk) json["probability"] = *move.risk;
    print_line(to_text(json));
  });
}

const Command bot_command("bot", "Answer each JSON position on standard input with the cells to open",
                          [](CLI::App& app) -> Command::Run {
                            auto options = std::make_shared<BotOptions>();
                            add_named_option<Effort>(app, "--effort", options->effort,
                                                     "How hard to think (default: strong)");
                            add_named_option<Start>(app, "--start", options->start,
                                                    "How the first cell is protected (default: safe)");
                            app.add_flag("--json")->description("The output is JSON with or without this");
                            return [options] { return run_bot(*options); };
                          });

}  // namespace
}  // namespace sapper::cli
