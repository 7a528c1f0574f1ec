#pragma once

#include <array>
#include <optional>

namespace sapper {

enum class Verdict {
  proven,          ///< All that the move opened was provably safe.
  forced_guess,    ///< No cell was provably safe, or it settled an undecidable 50/50.
  needless_guess,  ///< It took any other risk.
  blunder,         ///< It provably had to hit a mine.
  unknown,         ///< The solver's budget ran out, or the rules are not the solver's.
};

constexpr auto names_of(Verdict /*tag*/) {
  return std::array{"proven", "forced-guess", "needless-guess", "blunder", "unknown"};
}

struct Judgement {
  Verdict verdict = Verdict::unknown;
  /// The chance of hitting a mine; empty if the verdict is unknown.
  std::optional<double> probability;
  /// For a guess or a blunder: the risk of the safest cell.
  std::optional<double> best_probability;
};

}  // namespace sapper
