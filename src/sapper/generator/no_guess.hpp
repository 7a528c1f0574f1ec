#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "sapper/board/deal.hpp"
#include "sapper/board/grade.hpp"
#include "sapper/game/spec.hpp"

namespace sapper {

enum class Method {
  uniform,   ///< Dealt again until solvable, so every solvable layout is equally likely.
  repaired,  ///< Mines were moved where solving got stuck.
};

constexpr auto names_of(Method /*tag*/) { return std::array{"uniform", "repaired"}; }

struct NoGuessBoard {
  Layout layout;
  Method method = Method::uniform;
  /// The hardest reasoning that clearing it cannot do without.
  Grade grade = Grade::basic;
};

/// Told the share of the work that is done, from 0 to 1. Returning false cancels.
using Progress = std::function<bool(double)>;

/// A layout that logic alone clears from `request.first`, of exactly `grade` if one is given. The start is
/// always an opening, whatever `request.start` says. The same request gives the same layout on every platform
/// and in every version.
///
/// Beyond the refusals of `check`: "no-guess-too-large" {max}; "cancelled"; and, with a count that works,
/// "no-guess-too-dense" {mines}, "no-guess-odd-mines" {mines} and "no-guess-grade" {mines, if there is one}.
Result<NoGuessBoard> deal_no_guess(Deal request, std::optional<Grade> grade = std::nullopt,
                                   const Progress& progress = {});

namespace generator {

/// Refuses as `deal_no_guess` does, unless each request is met with room to spare. They have passed `check`,
/// and differ only in their seeds and first cells. A count that it names passes this same trial.
Result<void> try_no_guess(const std::vector<Deal>& requests, std::optional<Grade> grade,
                          const Progress& progress);

}  // namespace generator
}  // namespace sapper
