#pragma once

#include <cstdint>
#include <optional>

#include "sapper/game/spec.hpp"
#include "sapper/generator/no_guess.hpp"

namespace sapper {

struct DealtBoard {
  Layout layout;
  /// Both are set for a no-guess board.
  std::optional<Method> method;
  std::optional<Grade> grade;
  /// Set if stalls were asked for: how many it has.
  std::optional<int> stalls;
};

/// A board of any kind: `deal`, `deal_no_guess` or `deal_with_stalls`, as the spec says.
Result<DealtBoard> deal(const GameSpec& spec, std::uint64_t seed, Cell first, const Progress& progress = {});

}  // namespace sapper
