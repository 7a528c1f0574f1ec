#pragma once

#include "cli/command.hpp"
#include "sapper/training/puzzle_search.hpp"

namespace sapper::cli {

/// Declares `--difficulty` and `--pattern`.
inline void add_puzzle_options(CLI::App& app, training::PuzzleWish& wish) {
  std::vector<std::string> patterns;
  for (const char* name : names_of(training::Topic{})) {
    if (is_pattern(*from_name<training::Topic>(name))) patterns.emplace_back(name);
  }
  app.add_option("--difficulty", wish.difficulty, "From 1, one number, to 5, a long chain (default: any)")
      ->check(CLI::Range(1, training::max_difficulty));
  app.add_option_function<std::string>(
         "--pattern", [&wish](const std::string& name) { wish.topic = from_name<training::Topic>(name); },
         "What the easiest proof uses (default: any)")
      ->check(CLI::IsMember(patterns));
}

}  // namespace sapper::cli
