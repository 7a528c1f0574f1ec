#include "sapper/analysis/review_totals.hpp"

#include <utility>

namespace sapper {

void ReviewTotals::add(const Review& review) {
  ++games;
  wins += review.ending == Phase::won ? 1 : 0;
  for (const ReviewedMove& move : review.moves) {
    ++verdicts[std::to_underlying(move.judgement.verdict)];
    if (move.graded) ++grades[std::to_underlying(move.graded->played.grade())];
  }
  if (review.ending == Phase::lost) ++lost_to[std::to_underlying(review.moves.back().judgement.verdict)];
  if (!review.given_away) return;
  ++graded_games;
  given_away += *review.given_away;
  fortune += review.fortune.value();
}

std::optional<double> ReviewTotals::given_away_a_game() const {
  return graded_games > 0 ? std::optional(given_away / static_cast<double>(graded_games)) : std::nullopt;
}

}  // namespace sapper
