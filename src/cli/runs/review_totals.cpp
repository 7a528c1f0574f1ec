#include "cli/runs/review_totals.hpp"

#include <fmt/core.h>

#include "cli/terminal.hpp"

namespace sapper::cli {
namespace {

/// "3 best, 1 mistake", without those that never came up.
std::string counts_shown(const auto& counts, const auto& names) {
  std::string text;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > 0) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", counts[i], names[i]);
  }
  return text.empty() ? "none" : text;
}

}  // namespace

void print_totals(const ReviewTotals& totals, std::string_view indent) {
  print_line(fmt::format("{}Moves: {}", indent, counts_shown(totals.verdicts, names_of(Verdict{}))));
  print_line(fmt::format("{}Fatal moves: {}", indent, counts_shown(totals.lost_to, names_of(Verdict{}))));
  const auto given_away = totals.given_away_a_game();
  if (!given_away) return;
  print_line(fmt::format("{}Guesses: {}", indent, counts_shown(totals.grades, names_of(GuessGrade{}))));
  print_line(
      fmt::format("{}The guesses gave away {:.1f} points a game, and luck added {:+.1f} wins in {} games",
                  indent, 100 * *given_away, totals.fortune, totals.graded_games));
}

}  // namespace sapper::cli
