#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "json/shape.hpp"
#include "server/ranking/table.hpp"
#include "server/rooms/messages.hpp"
#include "server/storage/settings.hpp"
#include "server/vitals.hpp"

// What the routes take and give. routes.hpp explains the fields to the API's users.

namespace sapper::server {

struct NoBody {};

/// A body that has no shape. Each kind names its `media` and has a `description`.
struct Document {
  std::string text;
  /// If set, a browser saves the answer under this name. Never users' text.
  std::string file_name;
};

struct ReplayFile : Document {
  static constexpr const char* media = "application/json";
  static constexpr const char* description = "A .sapper file, as replay-file.md describes it.";
};

struct MetricsText : Document {
  static constexpr const char* media = "text/plain; version=0.0.4; charset=utf-8";
  static constexpr const char* description = "Prometheus's text format.";
};

struct ResultsTable : Document {
  static constexpr const char* media = "text/csv; charset=utf-8";
  static constexpr const char* description = "CSV in which names stay text in a spreadsheet.";
};

struct QrPicture : Document {
  static constexpr const char* media = "image/svg+xml";
  static constexpr const char* description = "The picture.";
};

struct RoomInfo {
  std::string code;
  RoomSummary summary;
  std::optional<std::string> network_url;
};
void shape_of(auto& field, Of<RoomInfo> auto& info) {
  field("code", info.code);
  field.merge(info.summary);
  field("network_url", info.network_url);
}

enum class Condition { ok, strained };

constexpr auto names_of(Condition /*tag*/) { return std::array{"ok", "strained"}; }

struct Health {
  Condition status = Condition::ok;
  std::vector<Trouble> troubles;
};

void shape_of(auto& field, Of<Health> auto& health) {
  field("status", health.status);
  field.unless_default("troubles", health.troubles);
}

struct About {
  bool leaderboard = true;
  int clock_tolerance_ms = 0;
  int game_seconds = 0;
  int max_events = 0;
  double utc_offset_hours = 0;
  std::optional<Registration> registration;
};
SAPPER_SHAPE(About, leaderboard, clock_tolerance_ms, game_seconds, max_events, utc_offset_hours, registration)

struct Newcomer {
  std::string name;
  std::optional<std::string> invitation;
};
SAPPER_SHAPE(Newcomer, name, invitation)

struct NewPlayer {
  std::string token;
  std::string name;
};
SAPPER_SHAPE(NewPlayer, token, name)

struct PlayerInfo {
  std::string name;
};
SAPPER_SHAPE(PlayerInfo, name)

struct DealRequest {
  Level level = Level::expert;
  Mode mode = Mode::classic;
  Cell first;
};

void shape_of(auto& field, Of<DealRequest> auto& request) {
  field("level", request.level);
  field.or_default("mode", request.mode);
  field("first", request.first);
}

struct DealtGame {
  std::string id;
  std::vector<std::string> layout;
};
SAPPER_SHAPE(DealtGame, id, layout)

struct Placing {
  bool ranked = false;
  std::int64_t time_ms = 0;
  int bbbv = 0;
  int clicks = 0;
  std::optional<Objection> reason;
  std::optional<std::string> message;
  std::optional<Hold> held_for;
  std::optional<std::int64_t> rank;
  std::optional<bool> personal_best;
};
SAPPER_SHAPE(Placing, ranked, time_ms, bbbv, clicks, reason, message, held_for, rank, personal_best)

struct TableQuery {
  Level level = Level::expert;
  Mode mode = Mode::classic;
  Period period = Period::all;
  Order order = Order::time;
  bool flagless = false;
  std::optional<Device> device;
};

void shape_of(auto& field, Of<TableQuery> auto& query) {
  field("level", query.level);
  field.or_default("mode", query.mode);
  field.or_default("period", query.period);
  field.or_default("order", query.order);
  field.or_default("flagless", query.flagless);
  field("device", query.device);
}

struct PageQuery {
  TableQuery table;
  int offset = 0;
  int limit = 50;
};

void shape_of(auto& field, Of<PageQuery> auto& query) {
  field.merge(query.table);
  field.or_default("offset", query.offset);
  field.limit("offset", query.offset, 0, 1'000'000'000);
  field.or_default("limit", query.limit);
  field.limit("limit", query.limit, 1, 100);
}

struct Win {
  std::string name;
  std::string game;
  Level level = Level::expert;
  Mode mode = Mode::classic;
  Score score;
  std::optional<double> bbbv_s;
  std::optional<double> efficiency;
  std::int64_t finished_at_ms = 0;
};
SAPPER_SHAPE(Score, time_ms, bbbv, clicks, flagless, device)

void shape_of(auto& field, Of<Win> auto& win) {
  field("name", win.name);
  field("game", win.game);
  field("level", win.level);
  field("mode", win.mode);
  field.merge(win.score);
  field.or_null("bbbv_s", win.bbbv_s);
  field.or_null("efficiency", win.efficiency);
  field("finished_at_ms", win.finished_at_ms);
}

/// A row of a table.
struct Entry {
  std::int64_t rank = 0;
  Win win;
};

void shape_of(auto& field, Of<Entry> auto& entry) {
  field("rank", entry.rank);
  field.merge(entry.win);
}

struct TablePage {
  std::int64_t total = 0;
  int offset = 0;
  int limit = 0;
  std::vector<Entry> entries;
};
SAPPER_SHAPE(TablePage, total, offset, limit, entries)

struct OwnEntry {
  std::optional<Entry> entry;
};

void shape_of(auto& field, Of<OwnEntry> auto& own) { field.or_null("entry", own.entry); }

struct Profile {
  std::string name;
  std::int64_t wins = 0;
  std::vector<Entry> bests;
  std::vector<Win> recent;
};
SAPPER_SHAPE(Profile, name, wins, bests, recent)

struct NewRoom {
  std::string code;
  std::string host_token;
};
SAPPER_SHAPE(NewRoom, code, host_token)

struct RoundQuery {
  int round = 0;
};
SAPPER_SHAPE(RoundQuery, round)

struct QrQuery {
  std::string page;
};
SAPPER_SHAPE(QrQuery, page)

}  // namespace sapper::server
