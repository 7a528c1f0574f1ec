#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "cli/terminal.hpp"
#include "sapper/board/names.hpp"

namespace sapper::cli {

/// A subcommand. Each file in `commands/` defines one of these at namespace scope, which enrols it.
struct Command {
  using Run = std::function<Exit()>;
  /// Declares the options, and returns what to run once they are parsed.
  using Define = Run (*)(CLI::App&);

  Command(const char* name, const char* summary, Define define)
      : name(name), summary(summary), define(define) {
    all().push_back(this);
  }

  static std::vector<const Command*>& all() {
    static std::vector<const Command*> commands;
    return commands;
  }

  /// A build may leave some out.
  static bool exists(std::string_view name) {
    return std::ranges::any_of(all(), [&](const Command* command) { return command->name == name; });
  }

  const char* name;
  const char* summary;
  Define define;
};

/// For `->check`. CLI11's own checks for a sign name the limits of floating-point numbers.
inline CLI::Validator whole_number(std::int64_t min,
                                   std::int64_t max = std::numeric_limits<std::int64_t>::max()) {
  const CLI::Range range(min, max);
  const bool unlimited = max == std::numeric_limits<std::int64_t>::max();
  const std::string rule = "It must be a whole number from " + std::to_string(min) +
                           (unlimited ? " up." : " to " + std::to_string(max) + ".");
  return {[=](const std::string& text) { return range(text).empty() ? "" : rule; }, ""};
}

/// Adds an option whose value is one of an enum's names. `Target` is that enum, or an optional one.
template <Named Enum, class Target>
CLI::Option* add_named_option(CLI::App& app, const std::string& flag, Target& target,
                              const std::string& help) {
  constexpr auto names = names_of(Enum{});
  return app
      .add_option_function<std::string>(
          flag, [&target](const std::string& name) { target = from_name<Enum>(name).value_or(Enum{}); }, help)
      ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())));
}

}  // namespace sapper::cli
