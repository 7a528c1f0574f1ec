#include "server/api/routes.hpp"

#include <chrono>

namespace sapper::server {

Step about(Context& context, const Call& /*call*/, Database& /*database*/) {
  const ApiOptions& options = context.options;
  return json_response(200, to_text({{"leaderboard", true},
                                     {"clock_tolerance_ms", options.clock_tolerance_ms},
                                     {"game_seconds", options.game_seconds},
                                     {"max_events", options.max_events},
                                     {"utc_offset_hours", options.utc_offset_hours}}));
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
