#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sapper/board/geometry.hpp"
#include "sapper/board/grade.hpp"

namespace sapper {

/// The kinds of sentence in a proof. docs/hints.md gives each one's meaning and figures.
enum class Reason {
  full,
  crowded,
  all_found,
  subset,
  overlap,
  overlap_rest,
  suppose_mine,
  suppose_safe,
  too_many,
  too_few,
  clash,
  so_safe,
  so_mine,
  at_least,
  at_most,
  count_full,
  count_over,
  count_short,
  every_case,
};

constexpr auto names_of(Reason /*tag*/) {
  return std::array{"full",         "crowded",      "all-found",    "subset",    "overlap",
                    "overlap-rest", "suppose-mine", "suppose-safe", "too-many",  "too-few",
                    "clash",        "so-safe",      "so-mine",      "at-least",  "at-most",
                    "count-full",   "count-over",   "count-short",  "every-case"};
}

/// Names that players know, read from what the numbers still need.
enum class Pattern { one_one, one_two, one_two_one, one_two_two_one };

constexpr auto names_of(Pattern /*tag*/) { return std::array{"1-1", "1-2", "1-2-1", "1-2-2-1"}; }

/// A number that a sentence speaks of.
struct ProofClue {
  Cell cell;
  int number = 0;
  /// Its number less the mines known, or supposed, when the sentence begins.
  int need = 0;
};

/// One sentence.
struct ProofLine {
  Reason reason = Reason::full;
  /// How many suppositions are open. What is found under one is forgotten when it closes.
  int depth = 0;
  std::vector<ProofClue> clues;
  /// Covered cells that the sentence points at without deciding them.
  std::vector<Cell> cells;
  std::vector<Cell> safe;
  std::vector<Cell> mined;
  int mines = 0;
  /// The board's mines less those known or supposed; only where the count is used.
  int left = 0;
};

/// One deduction, which needs every one of its clues.
struct ProofStep {
  Grade grade = Grade::basic;
  std::optional<Pattern> pattern;
  std::vector<Cell> clues;
  /// The mines that it rests on: proven by earlier steps, or flagged and provably right.
  std::vector<Cell> given;
  std::vector<Cell> safe;
  std::vector<Cell> mined;
  std::vector<ProofLine> lines;
};

/// In English.
std::string to_string(const ProofLine& line);
std::string to_string(const ProofStep& step);

}  // namespace sapper
