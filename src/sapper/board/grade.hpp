#pragma once

#include <array>

#include "sapper/board/names.hpp"

namespace sapper {

/// The hardest reasoning that a step, or a board, cannot do without. Ordered from the easiest.
enum class Grade {
  basic,  ///< One number at a time, or "every mine is found".
  pair,   ///< Two overlapping numbers.
  chain,  ///< Three or more numbers together.
  count,  ///< Numbers together with the count of mines left.
};

constexpr auto names_of(Grade /*tag*/) { return std::array{"basic", "pair", "chain", "count"}; }

}  // namespace sapper
