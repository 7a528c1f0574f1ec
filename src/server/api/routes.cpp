#include "server/api/routes.hpp"

#include <chrono>

#include "server/storage/settings.hpp"

namespace sapper::server {

Step about(Context& context, const Call& /*call*/, Database& database) {
  const ApiOptions& options = context.options;
  Json answer = {{"leaderboard", true},
                 {"clock_tolerance_ms", options.clock_tolerance_ms},
                 {"game_seconds", options.game_seconds},
                 {"max_events", options.max_events},
                 {"utc_offset_hours", options.utc_offset_hours}};
  try {
    answer.emplace("registration", registration(database));
  } catch (const DatabaseError&) {
    // A page that loads during an outage must still learn that there is a leaderboard.
    failure_response(context.vitals);
  }
  return json_response(200, to_text(answer));
}

Step show_health(Context& context, const Call& /*call*/, Database& /*database*/) {
  // To get here, this request's batch has read the database.
  std::vector<Trouble> troubles = context.vitals.recent_troubles();
  std::erase(troubles, Trouble::database);
  Json answer = {{"status", troubles.empty() ? "ok" : "strained"}};
  if (!troubles.empty()) answer["troubles"] = troubles;
  Response response = json_response(200, to_text(answer));
  if (!context.last_write_failed) return response;
  return [response](Database& writing) {
    write_setting(writing, "probed_at", std::to_string(now_ms()));
    return response;
  };
}

std::expected<Json, Response> read_small_body(const Request& request) {
  constexpr std::size_t max_bytes = 4096;
  if (request.body.size() > max_bytes) return std::unexpected(too_large_response(413, "body", max_bytes));
  auto json = parse_json(request.body);
  if (!json) return std::unexpected(error_response(400, json.error()));
  return std::move(*json);
}

std::int64_t now_ms() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

}  // namespace sapper::server
