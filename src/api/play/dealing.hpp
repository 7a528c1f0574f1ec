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

inline std::vector<std::string> rows_in(const Bytes& joined) {
  std::vector<std::string> rows;
  for (const auto row : std::views::split(joined.text, '\n')) rows.emplace_back(row.begin(), row.end());
  return rows;
}

inline Result<void> set_layout_call(Session& session, const LayoutRequest& request) {
  auto layout = Layout::from_rows(rows_in(request.rows));
  if (!layout) return std::unexpected(layout.error());
  return session.set_layout(std::move(*layout), request.origin, request.time_ms);
}

struct StandInChange {
  /// A layout, as above. Empty to keep the last.
  Bytes rows;
  /// What is known (umpire/known.hpp), joined likewise. Empty once the layout is to be trusted everywhere.
  Bytes known;
  /// Input that waits is put off until then.
  std::optional<std::int64_t> time_ms;
};
SAPPER_SHAPE(StandInChange, rows, known, time_ms)

inline Result<void> set_stand_in_call(Session& session, const StandInChange& change) {
  std::optional<Layout> layout;
  if (!change.rows.text.empty()) {
    auto read = Layout::from_rows(rows_in(change.rows));
    if (!read) return std::unexpected(read.error());
    layout = std::move(*read);
  }
  std::optional<BitGrid> safe;
  const Size size = session.replay().board.size;
  Cell at;
  if (!change.known.text.empty()) safe.emplace(size);
  for (const char sign : change.known.text) {
    if (sign >= '0' && size.contains(at)) safe->add(at);
    at = sign == '\n' ? Cell{0, at.row + 1} : Cell{at.col + 1, at.row};
  }
  return session.set_stand_in(std::move(layout), std::move(safe), change.time_ms.value_or(0));
}

inline void cancel_first_click_call(Session& session) { session.cancel_first_click(); }

}  // namespace sapper::api
