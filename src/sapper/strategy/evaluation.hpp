#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sapper/board/deal.hpp"
#include "sapper/board/position.hpp"

// The chance of winning a position, and what each move does to it. docs/strategy.md has the method.

namespace sapper {

/// The truth lies from `low` to `high` 19 times in 20. All three are equal if it is known.
struct Chance {
  double value = 0;
  double low = 0;
  double high = 0;

  static constexpr Chance known(double value) { return {value, value, value}; }
  bool operator==(const Chance&) const = default;
};

enum class GuessGrade {
  best,        ///< No move is clearly better.
  good,        ///< It costs less than 2 points of the chance to win.
  inaccurate,  ///< Less than 5.
  mistake,     ///< More, or it opens a proven mine.
};

constexpr auto names_of(GuessGrade /*tag*/) { return std::array{"best", "good", "inaccurate", "mistake"}; }

/// The plainest fact that sets a move apart. `reason_text` words each.
enum class MoveReason {
  safe,
  mine,
  fifty_fifty,
  safe_or_fifty_fifty,
  one_number,
  // The best move, against the safest cell.
  safest,
  more_progress,
  better_later,
  // Another move, against the best.
  needless,
  as_good,
  riskier,
  less_progress,
  worse_later,
};

constexpr auto names_of(MoveReason /*tag*/) {
  return std::array{"safe",       "mine",    "fifty-fifty",   "safe-or-fifty-fifty",
                    "one-number", "safest",  "more-progress", "better-later",
                    "needless",   "as-good", "riskier",       "less-progress",
                    "worse-later"};
}

struct WeighedMove {
  Cell cell;
  /// Of a mine.
  double risk = 0;
  /// If this cell is opened next.
  Chance win;
  /// How much less that is than after the best move. Its interval is narrower than those of the two chances,
  /// whose errors are mostly shared.
  Chance cost;
  /// If the cell is safe, the chance that its number proves another one safe, or wins.
  double progress = 0;
  MoveReason reason = MoveReason::safe;
  /// As its evaluation is.
  bool exact = false;

  GuessGrade grade() const;
  bool operator==(const WeighedMove&) const = default;
};

/// A sentence in English.
std::string reason_text(const WeighedMove& move);

enum class EvaluationStatus {
  guess,       ///< No cell is provably safe.
  safe,        ///< Some are.
  won,         ///< Only mines are covered.
  impossible,  ///< No layout agrees with the position.
  unknown,     ///< It is too large or too wide to count, or a cap on the numbers leaves its odds unknown.
};

constexpr auto names_of(EvaluationStatus /*tag*/) {
  return std::array{"guess", "safe", "won", "impossible", "unknown"};
}

struct Evaluation {
  EvaluationStatus status = EvaluationStatus::unknown;
  /// Empty if the status is impossible or unknown.
  std::optional<Chance> win;
  /// The chances are those of perfect play over all layouts. Otherwise they are the strong player's.
  bool exact = false;
  /// The position has unknowns, or is a window. The moves are weighed on a likely board, and the intervals of
  /// the chances are as wide as they can be.
  bool estimated = false;
  /// A greater depth would change nothing.
  bool final = true;
  int depth = 0;
  /// The games that were played on from here.
  std::int64_t rollouts = 0;
  /// Best first.
  std::vector<WeighedMove> moves;

  /// Null if the cell was not weighed.
  const WeighedMove* move_at(Cell cell) const;
};

/// Threads that a caller lends. The answer does not depend on how many there are.
struct Crew {
  int size = 1;
  /// Calls `work(i)` for each i below `size`, at once if it can, and returns when all have returned.
  std::function<void(const std::function<void(int)>& work)> run = [](const auto& work) { work(0); };
};

struct EvaluationOptions {
  static constexpr int max_depth = 8;
  static constexpr int max_cells = 256 * 256;

  /// 0 answers at once, and each further depth allows four times the work of the one before.
  int depth = 2;
  /// So many of the best moves are listed. If that is more than one, so is the safest cell.
  int listed = 5;
  /// These are listed too, unless they are open or off the board.
  std::vector<Cell> cells;
  /// Lists every covered cell.
  bool all = false;
  /// Where the layouts cannot be searched, the status is unknown and no estimate is made.
  bool exact_only = false;
  /// Matters only on an untouched board.
  Start start = Start::safe;
  Crew crew;
  /// Told the share of the work that is done, on the calling thread. If it returns false, the answer is what
  /// is known so far.
  std::function<bool(double)> progress;
};

/// The same position and options give the same answer on every platform.
Evaluation evaluate(const Position& position, const EvaluationOptions& options = {});

}  // namespace sapper
