#pragma once

#include "cli/play/note.hpp"
#include "cli/play/screen.hpp"
#include "sapper/analysis/metrics.hpp"
#include "sapper/analysis/review.hpp"

// A game's review and measures, in words.

namespace sapper::cli {

/// Empty if the player calls it off. Grading the guesses takes far longer than judging the moves.
std::optional<Review> review_while_waiting(Screen& screen, const Replay& replay, bool graded);

/// "You won in 12.345 s", and below it the verdict and the measures.
Note result_note(const GameMetrics& metrics, const std::optional<Review>& review);

/// For the board as it is just before the move.
Note move_note(const ReviewedMove& move);

/// The counts of the verdicts, and what skill and luck did.
std::string review_summary(const Review& review);

}  // namespace sapper::cli
