#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sapper/board/deal.hpp"
#include "sapper/board/position.hpp"

namespace sapper {

enum class Effort { fast, strong };

constexpr auto names_of(Effort /*tag*/) { return std::array{"fast", "strong"}; }

struct Move {
  /// Proven safe cells, or else one guess. Empty if the position is finished or impossible.
  std::vector<Cell> open;
  /// Set for a guess: its chance of being a mine, or NaN if a cap on the numbers leaves that unknown.
  std::optional<double> risk;
};

/// `start` matters only for the first move.
Move choose_move(const Position& position, Effort effort = Effort::strong, Start start = Start::safe);

}  // namespace sapper
