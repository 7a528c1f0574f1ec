#include "cli/play/verdicts.hpp"

#include <fmt/core.h>

#include "cli/play/frame.hpp"
#include "cli/play/words.hpp"

namespace sapper::cli {
namespace {

std::string counted(int count, const char* thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string verdict_sentence(const ReviewedMove& move) {
  const auto& [verdict, risk, least_risk] = move.judgement;
  if (move.fate == Fate::punished) return "A safe move existed, so the guess rule made this guess lose.";
  if (move.fate == Fate::forgiven) return "The guess was forced, so the guess rule made it safe.";
  switch (verdict) {
    case Verdict::proven:
      return "This move was provably safe.";
    case Verdict::forced_guess:
      return fmt::format("The guess was forced. Its risk was {}, and the lowest was {}.",
                         percent(risk.value_or(0)), percent(least_risk.value_or(0)));
    case Verdict::needless_guess:
      return fmt::format("A safe move existed. This guess had a risk of {}.", percent(risk.value_or(0)));
    case Verdict::blunder:
      return "The numbers proved that a mine was there.";
    case Verdict::unknown:
      break;
  }
  return "This move could not be judged.";
}

std::string measures_of(const GameMetrics& metrics) {
  std::string text = metrics.result == GameResult::won
                         ? fmt::format("3BV {}", metrics.bbbv)
                         : fmt::format("3BV {} of {}", metrics.solved_bbbv, metrics.bbbv);
  if (const auto speed = metrics.bbbv_per_second()) text += fmt::format(", {:.2f} 3BV/s", *speed);
  if (const auto share = metrics.efficiency()) text += fmt::format(", efficiency {:.0f} %", 100 * *share);
  return text + ", " + counted(metrics.clicks.total(), "click");
}

}  // namespace

std::optional<Review> review_while_waiting(Screen& screen, const Replay& replay, bool graded) {
  struct CalledOff {};
  const auto go_on = waiting(screen, "Reviewing");
  const auto progress = [&](double share) {
    if (!go_on(share)) throw CalledOff{};
  };
  try {
    Review review = review_game(replay, progress);
    if (graded) grade_guesses(review, replay, 1, progress);
    return review;
  } catch (const CalledOff&) {
    return std::nullopt;
  }
}

Note result_note(const GameMetrics& metrics, const std::optional<Review>& review) {
  const bool won = metrics.result == GameResult::won;
  Note note{fmt::format("{} {}", won ? "You won in" : "You lost after", exact_time(metrics.time_ms)), "",
            won ? Ink::good : Ink::bad};
  if (review && review->judged && !review->moves.empty()) {
    note.text = (won ? review_summary(*review) : verdict_sentence(review->moves.back())) + "\n";
  }
  note.text += measures_of(metrics);
  return note;
}

Note move_note(const ReviewedMove& move) {
  const Verdict verdict = move.judgement.verdict;
  Note note{fmt::format("Next: {} {}", move.kind == ClickKind::left ? "open" : "chord", cell_name(move.cell)),
            verdict_sentence(move)};
  if (verdict == Verdict::needless_guess || verdict == Verdict::blunder) note.tone = Ink::bad;
  if (!move.graded || verdict == Verdict::blunder) return note;
  const auto& [played, best] = *move.graded;
  note.headline += fmt::format(", graded {}", name_of(played.grade()));
  note.text += fmt::format("\nIt wins {}{}", played.exact ? "" : "about ", percent(played.win.value));
  if (played.grade() != GuessGrade::best) {
    note.text += fmt::format(", and {} wins {}", cell_name(best.cell), percent(best.win.value));
    note.marks[best.cell] = best.risk == 0 ? Mark::safe : Mark::guess;
  }
  note.text += ". " + reason_text(played);
  return note;
}

std::string review_summary(const Review& review) {
  if (!review.judged) return "Moves are not judged under Cascade rules.";
  const int proven = review.count(Verdict::proven);
  if (proven == std::ssize(review.moves)) return "Every move was provably safe.";
  std::string text = fmt::format("Moves: {} proven, {} forced and {} needless guesses, {}.", proven,
                                 review.count(Verdict::forced_guess), review.count(Verdict::needless_guess),
                                 counted(review.count(Verdict::blunder), "blunder"));
  if (review.given_away) {
    text += fmt::format("\nThey gave away {:.1f} points of the chance to win, and luck made {:+.1f}.",
                        100 * *review.given_away, 100 * review.fortune.value_or(0));
  }
  return text;
}

}  // namespace sapper::cli
