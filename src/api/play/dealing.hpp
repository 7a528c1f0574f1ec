#pragma once

#include <ranges>

#include "api/call.hpp"
#include "json/replay_file.hpp"

// Giving the caller's game its mines. If a click was waiting, the clock starts at `time_ms`.

namespace sapper::api {

struct DealRequest {
  Seed seed;
  Cell first;
  std::int64_t time_ms = 0;
};
SAPPER_SHAPE(DealRequest, seed, first, time_ms)

inline Result<void> deal_call(Session& session, const DealRequest& request) {
  auto layout = deal(session.replay().deal_request(request.seed.value, request.first));
  if (!layout) return std::unexpected(layout.error());
  return session.set_layout(std::move(*layout), Origin{request.seed.value, request.first}, request.time_ms);
}

struct LayoutRequest {
  /// Of `*` and `.`, joined by line feeds.
  Bytes rows;
  std::optional<Origin> origin;
  std::int64_t time_ms = 0;
};
SAPPER_SHAPE(LayoutRequest, rows, origin, time_ms)

inline Result<void> set_layout_call(Session& session, const LayoutRequest& request) {
  std::vector<std::string> rows;
  for (const auto row : std::views::split(request.rows.text, '\n')) rows.emplace_back(row.begin(), row.end());
  auto layout = Layout::from_rows(rows);
  if (!layout) return std::unexpected(layout.error());
  return session.set_layout(std::move(*layout), request.origin, request.time_ms);
}

inline void cancel_first_click_call(Session& session) { session.cancel_first_click(); }

}  // namespace sapper::api
