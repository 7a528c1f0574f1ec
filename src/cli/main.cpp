#include <algorithm>
#include <cstdio>
#include <exception>
#include <string_view>

#include "cli/command.hpp"

namespace sapper::cli {
namespace {

/// How many letters must be added, dropped, changed or swapped to make one word of the other.
std::size_t slips_between(std::string_view one, std::string_view other) {
  std::vector slips(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
  for (std::size_t i = 0; i <= one.size(); ++i) {
    for (std::size_t j = 0; j <= other.size(); ++j) {
      slips[i][j] = i == 0 || j == 0 ? i + j
                                     : std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                                                 slips[i - 1][j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
        slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
      }
    }
  }
  return slips.back().back();
}

/// Says so if a word stands where a command should, and is none.
bool report_unknown_command(const CLI::App& app, const std::string& path) {
  constexpr std::size_t most_slips = 2;
  for (const CLI::App* chosen : app.get_subcommands()) {
    return report_unknown_command(*chosen, path + " " + chosen->get_name());
  }
  const std::vector<const CLI::App*> commands = app.get_subcommands({});
  const std::vector<std::string> words = app.remaining();
  if (commands.empty() || words.empty() || words.front().starts_with('-')) return false;
  const std::string& word = words.front();
  const auto slips = [&](const CLI::App* command) {
    return word.size() > 1 && command->get_name().starts_with(word)
               ? 0
               : slips_between(word, command->get_name());
  };
  const CLI::App* nearest = std::ranges::min(commands, {}, slips);
  tell("There is no command \"" + word + "\". " +
       (slips(nearest) <= most_slips ? "Did you mean \"" + nearest->get_name() + "\"?"
                                     : "`" + path + " --help` lists them."));
  return true;
}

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
    if (report_unknown_command(app, app.get_name())) return Exit::usage;
    if (argc == 1) {
      std::fputs(app.help().c_str(), stderr);
      return Exit::usage;
    }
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
