#include "server/hub/room_api.hpp"

#include <fmt/core.h>

#include <charconv>

#include "server/api/routes.hpp"
#include "server/crypto.hpp"
#include "server/hub/hub.hpp"
#include "server/hub/qr_code.hpp"
#include "server/rooms/views.hpp"

namespace sapper::server {

struct RoomApi::Parts {
  Parts(const RoomOptions& options, int address_rate, const DatabaseLocation& location, Outbox& outbox,
        Vitals& vitals)
      : options(options),
        requests(address_rate),
        new_rooms(options.room_rate, std::chrono::hours(1)),
        workers(location, vitals, {}),
        hub(location, options, outbox, vitals) {}

  RoomOptions options;
  RateLimit requests;
  RateLimit new_rooms;
  /// Set before the first request.
  std::string network_url;
  /// For what takes too long for the hub's thread.
  Lane workers;
  Hub hub;
};

namespace {

/// 40 bits: among 10,000 rooms, an address that guesses as fast as it may finds one in three years.
constexpr int room_code_letters = 8;
constexpr std::size_t max_page_url_bytes = 500;

struct RoomCall {
  RoomApi::Parts& parts;
  Request request;
  std::string code;
};

Response foreign_page_response() {
  return error_response(
      403, {"foreign-origin",
            "Rooms are only for this server's own page. Behind a proxy, pass on the Host header."});
}

Response store_room(Database& database, const RoomSettings& settings, const RoomOptions& options) {
  const std::string host_token = random_hex(16);
  const Room room(settings, digest(host_token), now_ms());
  StoredRoom stored{.expires_ms = expiry_of(room, options), .state = room.save()};
  database.write([&] {
    if (total_room_weight(database, room.active_ms()) + settings.weight() > options.max_rooms) return;
    while (stored.code.empty() || find_room(database, stored.code))
      stored.code = random_code(room_code_letters);
    add_room(database, stored, settings.weight());
  });
  if (stored.code.empty()) {
    return retry_response(503, {"too-many-rooms", "This server has no space for another room just now."}, 60);
  }
  return json_response(201, to_text({{"code", stored.code}, {"host_token", host_token}}));
}

void create_room(RoomApi::Parts& parts, const Request& request, Reply reply) {
  if (request.method != "POST") return reply(wrong_method_response("POST"));
  if (request.cross_origin) return reply(foreign_page_response());
  const auto body = read_small_body(request);
  if (!body) return reply(body.error());
  Fields fields(*body);
  RoomSettings settings;
  read_fields(fields, settings);
  if (const auto read = fields.status(); !read) return reply(error_response(400, read.error()));
  const int charge = std::min(settings.weight(), parts.options.room_rate);
  if (const int seconds = parts.new_rooms.take(request.subscriber, charge); seconds > 0) {
    return reply(too_many_response("new rooms from this address", seconds));
  }
  parts.workers.post(
      request.subscriber,
      [&parts, settings](Database& database) { return store_room(database, settings, parts.options); },
      std::move(reply));
}

// The routes of one room run on the hub's thread.

void show_room(const RoomCall& call, const Room& room, Reply&& reply) {
  Json json = room_summary(room);
  json["code"] = call.code;
  if (call.request.local && !call.parts.network_url.empty()) json["network_url"] = call.parts.network_url;
  reply(json_response(200, to_text(json)));
}

void open_socket(const RoomCall& call, const Room& /*room*/, Reply&& reply) {
  if (!call.request.wants_socket) {
    Response response = error_response(426, {"not-a-socket", "This address takes only a WebSocket."});
    response.headers.emplace_back("Upgrade", "websocket");
    return reply(std::move(response));
  }
  if (call.request.cross_origin) return reply(foreign_page_response());
  reply({.socket = call.parts.hub.socket_handler(call.code, call.request.subscriber)});
}

void show_results(const RoomCall& call, const Room& room, Reply&& reply) {
  const auto write = [code = call.code, results = room.results(),
                      members = room.roster().members](Database& /*database*/) {
    Response response = text_response(200, "text/csv; charset=utf-8", results_csv(results, members));
    response.headers.emplace_back("Content-Disposition", "attachment; filename=\"sapper-" + code + ".csv\"");
    return response;
  };
  call.parts.workers.post(call.request.subscriber, write, std::move(reply));
}

std::string parameter_of(const RoomCall& call, const std::string& name) {
  const auto found = call.request.query.find(name);
  return found == call.request.query.end() ? "" : found->second;
}

void show_replays(const RoomCall& call, const Room& room, Reply&& reply) {
  const std::string asked = parameter_of(call, "round");
  int round = 0;
  std::from_chars(asked.data(), asked.data() + asked.size(), round);
  if (const auto fresh = room.fresh_replays.find(round); fresh != room.fresh_replays.end()) {
    return reply(json_response(200, fresh->second));
  }
  const auto read = [code = call.code, round](Database& database) {
    auto replays = find_room_replays(database, code, round);
    return replays ? json_response(200, std::move(*replays))
                   : error_response(404, {"no-round", "No race of this number has ended in this room."});
  };
  call.parts.workers.post(call.request.subscriber, read, std::move(reply));
}

void show_qr_code(const RoomCall& call, const Room& /*room*/, Reply&& reply) {
  // Only the page knows its own address: a proxy may have changed it.
  const std::string page = parameter_of(call, "page");
  if (!page.starts_with("http") || page.size() > max_page_url_bytes) {
    return reply(error_response(400, {"bad-field", "\"page\" must be the address of the page."}));
  }
  const auto draw = [link = page + "#/rooms?code=" + call.code](Database& /*database*/) {
    return text_response(200, "image/svg+xml", qr_svg(link));
  };
  call.parts.workers.post(call.request.subscriber, draw, std::move(reply));
}

struct RoomRoute {
  /// What follows the code.
  std::string_view ending;
  void (*answer)(const RoomCall&, const Room&, Reply&&);
};

constexpr std::array room_routes{RoomRoute{"", show_room}, RoomRoute{"/socket", open_socket},
                                 RoomRoute{"/results.csv", show_results}, RoomRoute{"/replays", show_replays},
                                 RoomRoute{"/qr.svg", show_qr_code}};

}  // namespace

RoomApi::RoomApi(const RoomOptions& options, int address_rate, const DatabaseLocation& location,
                 Outbox& outbox, Vitals& vitals)
    : parts_(std::make_unique<Parts>(options, address_rate, location, outbox, vitals)) {}

RoomApi::~RoomApi() = default;

void RoomApi::set_network_url(std::string url) { parts_->network_url = std::move(url); }

void RoomApi::handle(Request request, Reply reply) {
  if (const int seconds = parts_->requests.take(request.subscriber); seconds > 0) {
    return reply(too_many_response("requests from this address", seconds));
  }
  constexpr std::string_view prefix = "/api/v1/rooms/";
  if (request.path + "/" == prefix) return create_room(*parts_, request, std::move(reply));
  if (!request.path.starts_with(prefix)) return reply(not_found_response());
  const std::string rest = request.path.substr(prefix.size());
  const std::string typed = rest.substr(0, rest.find('/'));
  const auto* route = std::ranges::find(room_routes, rest.substr(typed.size()), &RoomRoute::ending);
  if (route == room_routes.end()) return reply(not_found_response());
  if (request.method != "GET") return reply(wrong_method_response("GET, HEAD"));
  request.body = {};
  const RoomCall call{*parts_, std::move(request), tidy_code(typed)};
  parts_->hub.look_up(
      call.code, call.request.subscriber, std::move(reply),
      [call, route](const Room& room, Reply answer) { route->answer(call, room, std::move(answer)); });
}

}  // namespace sapper::server
