#pragma once

#include "json/board_json.hpp"
#include "json/hint_json.hpp"
#include "sapper/analysis/metrics.hpp"
#include "sapper/analysis/review.hpp"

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
}

SAPPER_SHAPE(Hesitation, event, start_ms, duration_ms, cell, hint)

/// How many moves of a review got each verdict.
struct VerdictCounts {
  const Review* review = nullptr;
};

void shape_of(auto& field, Of<VerdictCounts> auto& counts) {
  for (const char* name : names_of(Verdict{})) {
    field(name, [&] { return counts.review->count(*from_name<Verdict>(name)); });
  }
}

/// The parts of a review that could not be worked out.
std::vector<std::string> left_out_of(const Review& review);

void shape_of(auto& field, Of<Review> auto& review) {
  field("moves", review.moves);
  field("hesitations", review.hesitations);
  field("verdicts", VerdictCounts{&review});
  field.or_null("luck", review.luck);
  field("wasted", review.wasted);
  field("left_out", left_out_of(review));
}

}  // namespace sapper
