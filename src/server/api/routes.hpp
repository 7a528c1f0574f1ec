#pragma once

#include <atomic>
#include <cstdint>
#include <expected>
#include <map>
#include <string>
#include <tuple>

#include "server/api/options.hpp"
#include "server/api/rate_limit.hpp"
#include "server/api/route.hpp"
#include "server/clock.hpp"
#include "server/hub/options.hpp"
#include "server/rooms/room.hpp"
#include "server/storage/live_standings.hpp"
#include "server/storage/players.hpp"

namespace sapper::server {

class Hub;

/// What the routes share.
struct Context {
  ApiOptions options;
  RoomOptions room_options;
  Vitals& vitals;
  Hub& hub;

  // By address. Only the writer's thread touches these three.
  RateLimit stored_bytes{options.daily_megabytes * megabyte * quotas_per_address, std::chrono::days(1)};
  RateLimit new_names{options.name_rate};
  RateLimit new_rooms{room_options.room_rate, std::chrono::hours(1)};

  std::int64_t started_ms = now_ms();
  /// When the health check last wrote to the database.
  std::atomic<std::int64_t> probed_ms = 0;
  LiveStandings standings;
  /// Pages of tables by offset and limit, as of `pages_revision`. Only the tables' thread touches these.
  std::map<std::tuple<TableKey, std::int64_t, std::int64_t>, Response> pages;
  std::int64_t pages_revision = 0;
};

/// The token's player, unless there is none or they are banned.
std::expected<Player, Response> authenticate(Database& database, const std::string& token_hash,
                                             bool admits_banned = false);
/// Before each batch of the routes that run with the tables.
void refresh_tables(Context& context, Database& database);

Answer<Health> show_life();
Answer<Health> show_health(Context& context, Database& database);
Answer<MetricsText> show_metrics(Context& context, const Call& call);
Answer<About> about(Context& context, Database& database);

Answer<NewPlayer, 201> create_player(Context& context, const Call& call, const Newcomer& newcomer);
Answer<PlayerInfo> show_player(const Player& player);
Answer<NoBody, 204> remove_player(const Player& player);

Answer<DealtGame, 201> deal_game(const Call& call, const Player& player, const DealRequest& request);
Answer<Placing> finish_game(Context& context, const Call& call, const Player& player,
                            const ReplayFile& posted, Database& database);
Answer<ReplayFile> show_replay(const Call& call, Database& database);

Answer<TablePage> show_table(Context& context, const PageQuery& query, Database& database);
Answer<OwnEntry> show_own_entry(Context& context, const Player& player, const TableQuery& query,
                                Database& database);
Answer<Profile> show_profile(Context& context, const PlayerInfo& query, Database& database);

Answer<NewRoom, 201> create_room(Context& context, const Call& call, const RoomSettings& settings);
Answer<RoomInfo> show_room(Context& context, const Call& call, const Room& room);
Answer<NoBody, 101> open_socket(Context& context, const Call& call, const Room& room);
Answer<ResultsTable> show_results(const Call& call, const Room& room);
Answer<RaceReplays> show_replays(const Call& call, const Room& room, const RoundQuery& query);
Answer<QrPicture> show_qr_code(const Call& call, const Room& room, const QrQuery& query);

template <class Visitor>
void status_routes(Visitor& route) {
  route("show_life", show_life,
        {.method = "GET",
         .path = "/livez",
         .summary = "Check that the process is serving. The database is not asked.",
         .runs = Runs::at_once});
  route("show_health", show_health,
        {.method = "GET",
         .path = "/healthz",
         .summary = "Check that the server can read and write its database.",
         .details =
             "The status is `strained` if clients were turned away in the last 10 s; `troubles` says why.",
         .refusals = {{503, "unavailable"}},
         .runs = Runs::with_tables});
  route("show_metrics", show_metrics,
        {.method = "GET",
         .path = "/metrics",
         .summary = "Read the metrics.",
         .details = "They are given only to `--metrics-from`, and to the bearer of `SAPPER_METRICS_TOKEN`.",
         .refusals = {{403, "not-a-scraper"}},
         .runs = Runs::at_once});
  route("about", about,
        {.method = "GET",
         .path = "/api/v1/about",
         .summary = "Learn that there is a leaderboard here, and its settings.",
         .details = "`registration` is missing while the database is away."});
}

template <class Visitor>
void leaderboard_routes(Visitor& route) {
  route("create_player", create_player,
        {.method = "POST",
         .path = "/api/v1/players",
         .summary = "Take a name of up to 32 characters.",
         .details = "`invitation` is needed if registration is by invitation. The token is given once, and "
                    "stored only as a hash.",
         .refusals = {{400, "bad-name, name-too-long"},
                      {403, "registration-closed, invitation-needed, bad-invitation"},
                      {409, "name-taken, name-confusable"}}});
  route("show_player", show_player,
        {.method = "GET", .path = "/api/v1/players/me", .summary = "Read the token's name."});
  route("remove_player", remove_player,
        {.method = "DELETE",
         .path = "/api/v1/players/me",
         .summary = "Delete the name, its results and its replays. A banned name stays taken.",
         .admits_banned = true});

  route("deal_game", deal_game,
        {.method = "POST",
         .path = "/api/v1/games",
         .summary = "Deal a board at the first click, and start the server's clock.",
         .details = "`layout` has a string for each row, in which `*` is a mine and `.` is safe."});
  route("finish_game", finish_game,
        {.method = "POST",
         .path = "/api/v1/games/{id}/result",
         .summary = "Finish a game. The same replay again gets the same answer.",
         .details = "The figures come from the server's own playing of the events. A ranked game has "
                    "`personal_best`, and the `rank` of the player's best of all time. Any other has a "
                    "`reason` and a `message`.",
         .refusals = {{400, "The body is not a replay"},
                      {403, "not-your-game"},
                      {404, "no-game"},
                      {409, "already-finished"},
                      {422, "wrong-board"},
                      {429, "quota, too-many-uploads, too-many-requests"}},
         .dated_by_arrival = true});
  route("show_replay", show_replay,
        {.method = "GET",
         .path = "/api/v1/games/{id}/replay",
         .summary = "Download the replay of a finished game, unless it is hidden or its player is banned.",
         .refusals = {{404, "no-replay"}}});

  route("show_table", show_table,
        {.method = "GET",
         .path = "/api/v1/leaderboard",
         .summary = "Read a page of a table, which has each player's best result.",
         .runs = Runs::with_tables,
         .first_page_is_free = true});
  route("show_own_entry", show_own_entry,
        {.method = "GET",
         .path = "/api/v1/leaderboard/me",
         .summary = "Read the token's own entry in a table, or null.",
         .runs = Runs::with_tables});
  route("show_profile", show_profile,
        {.method = "GET",
         .path = "/api/v1/profile",
         .summary = "Read a player's public page.",
         .details =
             "`bests` has the fastest win of each level and mode, and `recent` the last 20, newest first.",
         .refusals = {{404, "no-player"}},
         .runs = Runs::with_tables});
}

template <class Visitor>
void room_routes(Visitor& route) {
  route("create_room", create_room,
        {.method = "POST",
         .path = "/api/v1/rooms",
         .summary = "Make a room.",
         .details =
             "rooms.md explains the settings. The host's token is given once, and stored only as a hash.",
         .refusals = {{400, "room-board-size, race-too-large, room-mine-count"},
                      {403, "foreign-origin"},
                      {503, "too-many-rooms"}}});
  route("show_room", show_room,
        {.method = "GET",
         .path = "/api/v1/rooms/{code}",
         .summary = "Read a room's settings and players, which never include a token or a board.",
         .details = "A code may be in any case and have any hyphens. `network_url` is the server's "
                    "`--public-url`, if it has one."});
  route("open_socket", open_socket,
        {.method = "GET",
         .path = "/api/v1/rooms/{code}/socket",
         .summary = "Open the room's WebSocket, which rooms.md describes.",
         .refusals = {{403, "foreign-origin"}, {426, "not-a-socket"}}});
  route("show_results", show_results,
        {.method = "GET",
         .path = "/api/v1/rooms/{code}/results.csv",
         .summary = "Download a row for each player of each round that has ended."});
  route("show_replays", show_replays,
        {.method = "GET",
         .path = "/api/v1/rooms/{code}/replays",
         .summary = "Read the board and the moves of a race that has ended.",
         .details = "Each of a racer's moves is written `MILLISECONDS DEED COLUMN ROW;`.",
         .refusals = {{404, "no-round"}}});
  route("show_qr_code", show_qr_code,
        {.method = "GET",
         .path = "/api/v1/rooms/{code}/qr.svg",
         .summary = "Draw the room's link as a QR code.",
         .details = "`page` is the address of the page, which a proxy may have changed."});
}

/// The server's whole API. scripts/protocol-types.mjs writes the page's types and docs/openapi.yaml from it.
template <class Visitor>
void routes(Visitor& route) {
  status_routes(route);
  leaderboard_routes(route);
  room_routes(route);
}

}  // namespace sapper::server
