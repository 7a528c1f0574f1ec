// The calls that study a finished game.

#include "json/analysis_json.hpp"
#include "json/replay_file.hpp"
#include "sapper/formats/fingerprint.hpp"
#include "wasm/bridge.hpp"

namespace sapper::wasm {

SAPPER_CALL(measure) {
  const auto replay = read_replay_file(bytes_in());
  if (!replay) return std::unexpected(replay.error());
  if (!replay->layout) return refuse_undealt();
  Json json = measure_game(*replay);
  json.update(Json(measure_board(*replay->layout, replay->rules)));
  json["fingerprint"] = fingerprint(*replay);
  return json;
}

SAPPER_CALL(review) {
  const auto replay = read_replay_file(bytes_in());
  if (!replay) return std::unexpected(replay.error());
  // Each report is a message to the page.
  constexpr double report_step = 0.02;
  double reported = 0;
  return Json(review_game(*replay, [&](double share) {
    if (share >= reported + report_step) report_progress(reported = share);
  }));
}

}  // namespace sapper::wasm
