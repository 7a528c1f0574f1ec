#include <fmt/core.h>

#include "cli/option_facts.hpp"

namespace sapper::cli {
namespace {

enum class Shell { bash, zsh, fish };

constexpr auto names_of(Shell /*tag*/) { return std::array{"bash", "zsh", "fish"}; }

using Commands = std::vector<CommandFacts>;

/// In single quotes, as all three shells read them.
std::string shell_quoted(const std::string& text) {
  return "'" + CLI::detail::find_and_replace(text, "'", "'\\''") + "'";
}

/// What may come next: some words, and perhaps a file.
struct Offer {
  /// A pattern for "COMMAND'S PATH:LAST WORD".
  std::string after;
  std::vector<std::pair<std::string, std::string>> described_words;
  bool files = false;
};

/// Those for a flag's value come before their command's own.
std::vector<Offer> offers_of(const Commands& commands) {
  std::vector<Offer> offers;
  for (const CommandFacts& command : commands) {
    Offer own{command.path + ":*", command.below};
    for (const OptionFacts& option : command.options) {
      if (!option.flag.empty()) own.described_words.emplace_back(option.flag, option.help);
      if (option.value.empty()) continue;
      Offer& offer = option.flag.empty() ? own : offers.emplace_back(Offer{command.path + ":" + option.flag});
      for (const std::string& choice : option.choices) offer.described_words.emplace_back(choice, "");
      offer.files = offer.files || option.may_be_file();
    }
    offers.push_back(std::move(own));
  }
  return offers;
}

std::string quoted_paths(const Commands& commands, const std::string& separator) {
  return CLI::detail::join(
      commands, [](const CommandFacts& command) { return shell_quoted(command.path); }, separator);
}

std::string branches(const Commands& commands, const std::function<std::string(const Offer&)>& branch) {
  return CLI::detail::join(offers_of(commands), branch, "");
}

/// For bash and zsh, where a quoted star would stand for itself.
std::string case_pattern(const Offer& offer) {
  return CLI::detail::find_and_replace(offer.after, " ", "\\ ");
}

std::string bash_completions(const Commands& commands) {
  const auto branch = [](const Offer& offer) {
    const std::string words =
        CLI::detail::join(offer.described_words, [](const auto& word) { return word.first; }, " ");
    return fmt::format("    {}) offered={} files={} ;;\n", case_pattern(offer), shell_quoted(words),
                       offer.files ? "yes" : "");
  };
  return fmt::format(R"sh(_sapper() {{
  local at=sapper word offered files
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$at $word" in {}) at="$at $word" ;; esac
  done
  case "$at:$3" in
{}  esac
  if [[ $files && $2 != -* ]]; then
    compopt -o default
  else
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$2")
  fi
}}
complete -F _sapper sapper)sh",
                     quoted_paths(commands, "|"), branches(commands, branch));
}

std::string zsh_completions(const Commands& commands) {
  const auto branch = [](const Offer& offer) {
    const auto described = [](const auto& word) {
      return shell_quoted(word.second.empty() ? word.first : word.first + ":" + word.second);
    };
    return fmt::format("  {}) offered=({}) files={} ;;\n", case_pattern(offer),
                       CLI::detail::join(offer.described_words, described, " "), offer.files ? "yes" : "");
  };
  return fmt::format(R"sh(#compdef sapper
local at=sapper word files
local -a offered
for word in "${{(@)words[2,CURRENT-1]}}"; do
  case "$at $word" in {}) at="$at $word" ;; esac
done
case "$at:$words[CURRENT-1]" in
{}esac
if [[ -n $files && $PREFIX != -* ]]; then _files; else _describe sapper offered; fi)sh",
                     quoted_paths(commands, "|"), branches(commands, branch));
}

std::string fish_completions(const Commands& commands) {
  const auto branch = [](const Offer& offer) {
    const auto described = [](const auto& word) {
      return shell_quoted(word.first) + " " + shell_quoted(word.second);
    };
    std::string text = "    case " + shell_quoted(offer.after) + "\n";
    if (!offer.described_words.empty()) {
      text += "      printf '%s\\t%s\\n' " + CLI::detail::join(offer.described_words, described, " ") + "\n";
    }
    return offer.files ? text + "      __fish_complete_path (commandline -ct)\n" : text;
  };
  return fmt::format(R"sh(function __sapper_offers
  set -l words (commandline -opc)
  set -l at sapper
  for word in $words[2..]
    contains -- "$at $word" {}; and set at "$at $word"
  end
  switch "$at:$words[-1]"
{}  end
end
complete -c sapper -f -a '(__sapper_offers)')sh",
                     quoted_paths(commands, " "), branches(commands, branch));
}

const Command completions_command("completions", "Print a shell's script for completing commands and options",
                                  [](CLI::App& app) -> Command::Run {
                                    auto shell = std::make_shared<Shell>();
                                    add_named_option<Shell>(app, "SHELL", *shell, "The shell")->required();
                                    return [shell, &app] {
                                      constexpr std::array writers{bash_completions, zsh_completions,
                                                                   fish_completions};
                                      print_line(writers[std::to_underlying(*shell)](
                                          all_commands(*app.get_parent())));
                                      return Exit::done;
                                    };
                                  });

}  // namespace
}  // namespace sapper::cli
