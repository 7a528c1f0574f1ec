#pragma once

#include <atomic>
#include <cstdint>
#include <expected>
#include <map>
#include <string>
#include <tuple>

#include "json/json.hpp"
#include "server/api/lane.hpp"
#include "server/api/options.hpp"
#include "server/api/rate_limit.hpp"
#include "server/storage/live_standings.hpp"
#include "server/storage/players.hpp"

// The routes that docs/openapi.yaml describes. None of them runs on the network thread.

namespace sapper::server {

/// Milliseconds since 1970.
std::int64_t now_ms();

/// What the routes share.
struct Context {
  ApiOptions options;
  Vitals& vitals;
  /// Bytes of replays. Only the writer's thread touches it.
  RateLimit stored_by_address;
  std::int64_t started_ms = now_ms();
  /// A full disk fails writes while reads go on.
  std::atomic<bool> last_write_failed = false;
  LiveStandings standings;
  /// Pages of tables by offset and limit, as of `pages_revision`. Only the tables' thread touches these.
  std::map<std::tuple<TableKey, std::int64_t, std::int64_t>, Response> pages;
  std::int64_t pages_revision = 0;
};

struct Call {
  Request request;
  /// The `{id}` of the path.
  std::string game;
  /// Empty if the request has no token.
  std::string token_hash;
  /// When the whole request had first arrived; a wait in a queue must not count as playing time.
  std::int64_t arrived_ms = 0;
};

Step about(Context& context, const Call& call, Database& database);
Step show_health(Context& context, const Call& call, Database& database);

Step create_player(Context& context, const Call& call, Database& database);
Step show_player(Context& context, const Call& call, Database& database);
Step remove_player(Context& context, const Call& call, Database& database);

Step deal_game(Context& context, const Call& call, Database& database);
Step finish_game(Context& context, const Call& call, Database& database);
Step show_replay(Context& context, const Call& call, Database& database);

/// Before each batch of the three below.
void refresh_tables(Context& context, Database& database);
Step show_table(Context& context, const Call& call, Database& database);
Step show_own_rank(Context& context, const Call& call, Database& database);
Step show_profile(Context& context, const Call& call, Database& database);

/// The token's player, unless there is none or they are banned.
std::expected<Player, Response> authenticate(Database& database, const std::string& token_hash);

/// A body other than a replay.
std::expected<Json, Response> read_small_body(const Request& request);

}  // namespace sapper::server
