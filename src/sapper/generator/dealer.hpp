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
};

/// A board of any kind: `deal` or `deal_no_guess`, as the spec says.
Result<DealtBoard> deal(const GameSpec& spec, std::uint64_t seed, Cell first, const Progress& progress = {});

}  // namespace sapper
