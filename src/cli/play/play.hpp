#pragma once

#include <optional>
#include <string>

#include "cli/play/screen.hpp"
#include "cli/terminal.hpp"
#include "sapper/game/spec.hpp"
#include "sapper/training/puzzle_search.hpp"

namespace sapper::cli {

/// What the options of `sapper play` ask for.
struct PlayRequest {
  GameSpec spec;
  /// Some option named the kind of game, so an unfinished game of another kind is not resumed.
  bool kind_given = false;
  std::optional<std::uint64_t> seed;
  std::optional<Cell> first;
  bool fresh = false;
  bool autoplay = false;

  /// In place of that: a link or a file, a day, or puzzles.
  std::optional<std::string> source;
  std::optional<std::string> code_page;
  std::optional<std::string> date;
  std::optional<training::PuzzleWish> puzzles;

  std::optional<std::string> save;
  bool force = false;
  ScreenOptions screen;
};

Exit play_in_terminal(const PlayRequest& request);

}  // namespace sapper::cli
