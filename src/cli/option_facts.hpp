#pragma once

#include <ranges>

#include "cli/command.hpp"

// What the manual page and the completions read from the declared options.

namespace sapper::cli {

struct OptionFacts {
  /// Such as "--level". Empty for an argument that goes by its place.
  std::string flag;
  /// What stands for its value, such as "N". Empty if it takes none.
  std::string value;
  std::vector<std::string> choices;
  std::string help;
  bool required = false;
  bool repeated = false;

  /// Free text may be a file's name; a number or a value of a stated shape is not.
  bool may_be_file() const {
    return choices.empty() &&
           (flag.empty() || value == "TEXT" || value.contains("FILE") || value.contains("DIR"));
  }
};

inline OptionFacts facts_of(const CLI::Option& option) {
  OptionFacts facts{option.get_lnames().empty() ? "" : "--" + option.get_lnames().front()};
  // CLI11 tells an option's choices only as a part of its type, as in "TEXT:{fast,strong}".
  const std::string type = option.get_type_name();
  if (option.get_items_expected_max() > 0) {
    facts.value = facts.flag.empty() ? option.get_name(true) : type.substr(0, type.find(':'));
  }
  if (const std::size_t open = type.find('{'); open != std::string::npos) {
    const std::string list = type.substr(open + 1, type.find('}') - open - 1);
    for (const auto choice : std::views::split(list, ','))
      facts.choices.emplace_back(choice.begin(), choice.end());
  }
  facts.help = option.get_description();
  if (!option.get_default_str().empty() && !facts.value.empty())
    facts.help += " (default: " + option.get_default_str() + ")";
  facts.required = option.get_required();
  facts.repeated = option.get_items_expected_max() > 1;
  return facts;
}

/// A command, or one below another.
struct CommandFacts {
  /// Such as "sapper admin ban".
  std::string path;
  std::string name;
  std::string summary;
  std::vector<OptionFacts> options;
  /// The names and summaries of those below it.
  std::vector<std::pair<std::string, std::string>> below;
};

/// The program first, and each command before those below it.
inline std::vector<CommandFacts> all_commands(const CLI::App& app, const std::string& above = "") {
  std::vector<CommandFacts> all{{above + app.get_name(), app.get_name(), app.get_description()}};
  for (const CLI::Option* option : app.get_options()) {
    if (!option->get_group().empty()) all.front().options.push_back(facts_of(*option));
  }
  for (const CLI::App* command : app.get_subcommands({})) {
    all.front().below.emplace_back(command->get_name(), command->get_description());
    std::ranges::move(all_commands(*command, all.front().path + " "), std::back_inserter(all));
  }
  return all;
}

}  // namespace sapper::cli
