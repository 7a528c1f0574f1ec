#pragma once

#include <optional>
#include <vector>

#include "sapper/picture/meaning.hpp"

namespace sapper::picture {

/// A grid whose cells have been read as a Minesweeper's.
struct Found {
  Grid grid;
  std::vector<Look> looks;
  Meaning meaning;
  /// Whether strokes had to be wiped off it.
  bool wiped = false;
  /// Whether a band goes all the way round it.
  bool framed = false;
  /// About how many numbers are clear, less the marks that are not.
  float worth = 0;
  int unclear = 0;
  /// Whether there is no point in looking for a better one.
  bool convincing = false;
};

/// The best of the grids in an upright picture, if any is a board. Refuses only a board that is too large.
Result<std::optional<Found>> find_board(const Image& image);

/// Whether the first is clearly the better, or the only one.
bool is_better(const std::optional<Found>& board, const std::optional<Found>& than);

}  // namespace sapper::picture
