#include "json/analysis_json.hpp"

#include "json/board_json.hpp"
#include "json/hint_json.hpp"

namespace sapper {
namespace {

template <class Number>
Json number_or_null(const std::optional<Number>& number) {
  return number ? Json(*number) : Json();
}

void add_click_counts(Json& json, const ClickCounts& counts, const std::string& suffix, const char* total) {
  json["left" + suffix] = counts.left;
  json["right" + suffix] = counts.right;
  json["double" + suffix] = counts.chord;
  json[total] = counts.total();
}

Json reviewed_move_json(const ReviewedMove& move) {
  Json json;
  json["event"] = move.event;
  json["time_ms"] = move.time_ms;
  json["cell"] = move.cell;
  json["kind"] = move.kind == ClickKind::left ? "left" : "chord";
  json["verdict"] = move.judgement.verdict;
  json["probability"] = number_or_null(move.judgement.probability);
  json["solved_bbbv"] = move.solved_bbbv;
  if (move.judgement.best_probability) json["best_probability"] = *move.judgement.best_probability;
  return json;
}

Json hesitation_json(const Hesitation& wait) {
  Json json = {{"event", wait.event},
               {"start_ms", wait.start_ms},
               {"duration_ms", wait.duration_ms},
               {"cell", wait.cell}};
  if (wait.hint) json["hint"] = *wait.hint;
  return json;
}

}  // namespace

void to_json(Json& json, const BoardMetrics& metrics) {
  json["bbbv"] = metrics.bbbv;
  json["openings"] = metrics.openings;
  json["islands"] = metrics.islands;
  json["zini"] = number_or_null(metrics.zini);
  json["hzini"] = number_or_null(metrics.human_zini);
  json["left_out"] = metrics.zini ? Json::array() : Json::array({"zini", "hzini"});
}

void to_json(Json& json, const GameMetrics& metrics) {
  json = metrics.board;
  json["result"] = metrics.result;
  json["won"] = metrics.result == GameResult::won;
  json["time_ms"] = metrics.time_ms;
  if (metrics.played_ms != metrics.time_ms) json["first_to_last_release_ms"] = metrics.played_ms;
  json["bbbv"] = metrics.bbbv;
  json["solved_bbbv"] = metrics.solved_bbbv;
  add_click_counts(json, metrics.clicks, "", "clicks");
  add_click_counts(json, metrics.effective, "_eff", "clicks_eff");
  json["flagless"] = metrics.flagless;
  json["path"] = metrics.path;
  json["bbbv_s"] = number_or_null(metrics.bbbv_per_second());
  json["ioe"] = number_or_null(metrics.efficiency());
  json["corr"] = number_or_null(metrics.correctness());
  json["thrp"] = number_or_null(metrics.throughput());
  json["estimated_time_ms"] = number_or_null(metrics.estimated_time_ms());
  json["qg"] = number_or_null(metrics.qg());
  json["rqp"] = number_or_null(metrics.rqp());
  json["stnb"] = number_or_null(metrics.stnb());
}

void to_json(Json& json, const Review& review) {
  Json& moves = json["moves"] = Json::array();
  for (const ReviewedMove& move : review.moves) moves.push_back(reviewed_move_json(move));
  Json& hesitations = json["hesitations"] = Json::array();
  for (const Hesitation& wait : review.hesitations) hesitations.push_back(hesitation_json(wait));
  for (const char* verdict : names_of(Verdict{}))
    json["verdicts"][verdict] = review.count(*from_name<Verdict>(verdict));
  json["luck"] = number_or_null(review.luck);
  add_click_counts(json["wasted"], review.wasted, "", "total");
  json["left_out"] = review.luck ? Json::array() : Json::array({"luck"});
  if (!review.judged) json["left_out"] = Json::array({"verdicts", "luck", "hints"});
}

}  // namespace sapper
