#include "server/api/routes.hpp"
#include "server/crypto.hpp"
#include "server/hub/hub.hpp"
#include "server/hub/qr_code.hpp"
#include "server/rooms/views.hpp"

namespace sapper::server {
namespace {

/// 40 bits: among 10,000 rooms, an address that guesses as fast as it may finds one in three years.
constexpr int room_code_letters = 8;
constexpr std::size_t max_page_url_bytes = 500;

Response foreign_page_response() {
  return error_response(
      403, {"foreign-origin",
            "Rooms are only for this server's own page. Behind a proxy, pass on the Host header."});
}

Answer<NewRoom, 201> store_room(Database& writing, const RoomSettings& settings, const RoomOptions& options) {
  const std::string host_token = random_hex(16);
  const Room room(settings, digest(host_token), now_ms());
  if (total_room_weight(writing, room.active_ms()) + settings.weight() > options.max_rooms) {
    return retry_response(503, {"too-many-rooms", "This server has no space for another room just now."}, 60);
  }
  StoredRoom stored{.expires_ms = expiry_of(room, options), .state = room.save()};
  while (stored.code.empty() || find_room(writing, stored.code)) stored.code = random_code(room_code_letters);
  add_room(writing, stored, settings.weight());
  return NewRoom{stored.code, host_token};
}

}  // namespace

Answer<NewRoom, 201> create_room(Context& context, const Call& call, const RoomSettings& settings) {
  if (call.request.cross_origin) return foreign_page_response();
  return
      [&context, settings, subscriber = call.request.subscriber](Database& writing) -> Answer<NewRoom, 201> {
        const int charge = std::min(settings.weight(), context.room_options.room_rate);
        if (const int seconds = context.new_rooms.take(subscriber, charge); seconds > 0) {
          return too_many_response("new rooms from this address", seconds);
        }
        return store_room(writing, settings, context.room_options);
      };
}

Answer<RoomInfo> show_room(Context& context, const Call& call, const Room& room) {
  const std::string& url = context.options.public_url;
  return RoomInfo{call.subject, summary_of(room), only_if(!url.empty(), url)};
}

Answer<NoBody, 101> open_socket(Context& context, const Call& call, const Room& /*room*/) {
  if (!call.request.wants_socket) {
    Response response = error_response(426, {"not-a-socket", "This address takes only a WebSocket."});
    response.headers.emplace_back("Upgrade", "websocket");
    return response;
  }
  if (call.request.cross_origin) return foreign_page_response();
  return Response{.socket = context.hub.socket_handler(call.subject, call.request.subscriber)};
}

Answer<ResultsTable> show_results(const Call& call, const Room& room) {
  return [code = call.subject, results = room.results(),
          members = room.roster().members](Database& /*database*/) {
    return ResultsTable{{results_csv(results, members), "sapper-" + code + ".csv"}};
  };
}

Answer<RaceReplays> show_replays(const Call& call, const Room& room, const RoundQuery& query) {
  if (const auto fresh = room.fresh_replays.find(query.round); fresh != room.fresh_replays.end()) {
    return json_response(200, fresh->second);
  }
  return [code = call.subject, round = query.round](Database& database) {
    auto replays = find_room_replays(database, code, round);
    return replays ? json_response(200, std::move(*replays))
                   : error_response(404, {"no-round", "No race of this number has ended in this room."});
  };
}

Answer<QrPicture> show_qr_code(const Call& call, const Room& /*room*/, const QrQuery& query) {
  if (!query.page.starts_with("http") || query.page.size() > max_page_url_bytes) {
    return error_response(400, {"bad-field", "\"page\" must be the address of the page."});
  }
  return [link = query.page + "#/rooms?code=" + call.subject](Database& /*database*/) {
    return QrPicture{{qr_svg(link)}};
  };
}

}  // namespace sapper::server
