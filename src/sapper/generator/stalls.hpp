#pragma once

#include <optional>

#include "sapper/generator/no_guess.hpp"

// Play a no-guess board by basic and pair reasoning. Each time that nothing more follows before the win is a
// stall: take all that is provable then, safe cells and mines, and go on by pairs.

namespace sapper {

struct StallingBoard {
  NoGuessBoard board;
  /// As many as were asked for, or more.
  int stalls = 0;
};

/// A no-guess board with at least `stalls` stalls, spread over the game. With none asked for it is the board
/// of `deal_no_guess`, and its stalls are only counted. The same request gives the same layout on every
/// platform and in every version.
///
/// Beyond the refusals of `check_stalls` and `deal_no_guess`: "too-many-stalls" {stalls, found}.
Result<StallingBoard> deal_with_stalls(Deal request, int stalls, std::optional<Grade> grade = std::nullopt,
                                       const Progress& progress = {});

}  // namespace sapper
