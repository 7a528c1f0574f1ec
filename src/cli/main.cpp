#include <algorithm>
#include <exception>
#include <string_view>

#include "cli/command.hpp"

namespace sapper::cli {
namespace {

Exit run_program(int argc, char** argv) {
  CLI::App app("Minesweeper: play it, solve it, study it and rank it.", "sapper");
  app.set_version_flag("--version", "sapper " SAPPER_VERSION);
  app.require_subcommand(1);

  std::ranges::sort(Command::all(), {},
                    [](const Command* command) { return std::string_view(command->name); });
  std::vector<std::pair<CLI::App*, Command::Run>> runs;
  for (const Command* command : Command::all()) {
    CLI::App* options = app.add_subcommand(command->name, command->summary);
    runs.emplace_back(options, command->define(*options));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Exit::done : Exit::usage;
  }
  return std::ranges::find_if(runs, [](const auto& run) { return run.first->parsed(); })->second();
}

}  // namespace
}  // namespace sapper::cli

int main(int argc, char** argv) {
  try {
    return static_cast<int>(sapper::cli::run_program(argc, argv));
  } catch (const std::bad_alloc&) {
    return static_cast<int>(sapper::cli::report({"out-of-memory", "There is not enough memory.", {}}));
  } catch (const std::exception& error) {
    return static_cast<int>(sapper::cli::report({"failed", error.what(), {}}));
  }
}
