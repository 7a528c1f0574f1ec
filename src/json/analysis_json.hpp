#pragma once

#include "json/evaluation_json.hpp"
#include "json/hint_json.hpp"
#include "sapper/analysis/metrics.hpp"
#include "sapper/analysis/review_totals.hpp"

// docs/review.md describes these shapes.

namespace sapper {

void shape_of(auto& field, Of<BoardMetrics> auto& metrics) {
  using Names = std::vector<std::string>;
  field("bbbv", metrics.bbbv);
  field("openings", metrics.openings);
  field("islands", metrics.islands);
  field.or_null("zini", metrics.zini);
  field.or_null("hzini", metrics.human_zini);
  field("left_out", metrics.zini ? Names{} : Names{"zini", "hzini"});
}

void shape_of(auto& field, Of<GameMetrics> auto& metrics) {
  field.merge(metrics.board);
  field("result", metrics.result);
  field("won", metrics.result == GameResult::won);
  field("time_ms", metrics.time_ms);
  field("first_to_last_release_ms", only_if(metrics.played_ms != metrics.time_ms, metrics.played_ms));
  field("bbbv", metrics.bbbv);
  field("solved_bbbv", metrics.solved_bbbv);
  field("left", metrics.clicks.left);
  field("right", metrics.clicks.right);
  field("double", metrics.clicks.chord);
  field("clicks", metrics.clicks.total());
  field("left_eff", metrics.effective.left);
  field("right_eff", metrics.effective.right);
  field("double_eff", metrics.effective.chord);
  field("clicks_eff", metrics.effective.total());
  field("flagless", metrics.flagless);
  field("path", metrics.path);
  field.or_null("bbbv_s", metrics.bbbv_per_second());
  field.or_null("ioe", metrics.efficiency());
  field.or_null("corr", metrics.correctness());
  field.or_null("thrp", metrics.throughput());
  field.or_null("estimated_time_ms", metrics.estimated_time_ms());
  field.or_null("qg", metrics.qg());
  field.or_null("rqp", metrics.rqp());
  field.or_null("stnb", metrics.stnb());
}

void shape_of(auto& field, Of<ClickCounts> auto& counts) {
  field("left", counts.left);
  field("right", counts.right);
  field("double", counts.chord);
  field("total", counts.total());
}

void shape_of(auto& field, Of<ReviewedMove> auto& move) {
  field("event", move.event);
  field("time_ms", move.time_ms);
  field("cell", move.cell);
  field("kind", std::string_view(move.kind == ClickKind::left ? "left" : "chord"));
  field("verdict", move.judgement.verdict);
  field.or_null("probability", move.judgement.probability);
  field("best_probability", move.judgement.best_probability);
  field("solved_bbbv", move.solved_bbbv);
  field.unless_default("fate", move.fate);
  field("chance", move.chance);
  const auto& [played, best] = move.graded.value_or(GradedGuess{});
  const auto if_graded = [&](const auto& value) { return only_if(move.graded.has_value(), value); };
  field("win", if_graded(played.win.value));
  field("best_cell", if_graded(best.cell));
  field("best_win", if_graded(best.win.value));
  field("cost", if_graded(played.cost.value));
  field("cost_interval", interval_of(played.cost, played.exact || !move.graded));
  field("exact", if_graded(played.exact));
  field("grade", if_graded(played.grade()));
  field("reason", if_graded(played.reason));
  field("progress", if_graded(played.progress));
  field("best_risk", if_graded(best.risk));
  field("best_reason", if_graded(best.reason));
  field("best_progress", if_graded(best.progress));
}

SAPPER_SHAPE(Hesitation, event, start_ms, duration_ms, cell, hint, noticeable)

/// How many moves got each verdict, and how many guesses each grade.
struct VerdictCounts {
  ReviewTotals::ByVerdict counts{};
};
struct GradeCounts {
  ReviewTotals::ByGrade counts{};
};

void shape_of(auto& field, Of<VerdictCounts> auto& all) {
  for (std::size_t i = 0; i < all.counts.size(); ++i) field(names_of(Verdict{})[i], all.counts[i]);
}
void shape_of(auto& field, Of<GradeCounts> auto& all) {
  for (std::size_t i = 0; i < all.counts.size(); ++i) field(names_of(GuessGrade{})[i], all.counts[i]);
}

void shape_of(auto& field, Of<ReviewTotals> auto& totals) {
  field("games", totals.games);
  field("wins", totals.wins);
  field("verdicts", VerdictCounts{totals.verdicts});
  field("lost_to", VerdictCounts{totals.lost_to});
  field("graded_games", totals.graded_games);
  field("grades", GradeCounts{totals.grades});
  field("given_away", totals.given_away);
  field.or_null("given_away_per_game", totals.given_away_a_game());
  field("fortune", totals.fortune);
}

/// The parts of a review that could not be worked out.
std::vector<std::string> left_out_of(const Review& review);

void shape_of(auto& field, Of<Review> auto& review) {
  ReviewTotals totals;
  totals.add(review);
  field("moves", review.moves);
  field("hesitations", review.hesitations);
  field("verdicts", VerdictCounts{totals.verdicts});
  field("grades", GradeCounts{totals.grades});
  field.or_null("given_away", review.given_away);
  field.or_null("fortune", review.fortune);
  field.or_null("luck", review.luck);
  field("wasted", review.wasted);
  field("left_out", left_out_of(review));
}

}  // namespace sapper
