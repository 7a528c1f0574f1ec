#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "sapper/game/rules.hpp"

namespace sapper::cli {

/// The options that say which boards to deal. Values are kept as typed, so that a refusal can name the limit.
struct BoardOptions {
  void add_to(CLI::App& app);
  /// Only `--seed` and `--threads`.
  void add_seed_to(CLI::App& app);
  /// For commands that play the boards.
  void add_guesses_to(CLI::App& app);

  /// The first cell is the centre unless `--first` is given, and the seed is random unless `--seed` is.
  /// The request is not yet checked, since a command may still change it.
  Result<Deal> request() const;
  int thread_count() const;

  Level level = Level::expert;
  std::optional<std::string> board;
  std::optional<Start> start;
  std::optional<std::string> first;
  std::optional<std::string> seed;
  std::optional<int> threads;
  GuessRule guesses = GuessRule::classic;
};

}  // namespace sapper::cli
