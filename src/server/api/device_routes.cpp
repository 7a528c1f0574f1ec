#include <fmt/core.h>

#include <algorithm>

#include "server/api/routes.hpp"
#include "server/crypto.hpp"
#include "server/hub/qr_code.hpp"
#include "server/storage/settings.hpp"

namespace sapper::server {
namespace {

constexpr std::size_t max_devices = 100;
constexpr std::size_t max_label_bytes = 64;
constexpr std::size_t max_pairing_page_bytes = 500;
/// The longest that browsers allow. Each visit starts it again.
constexpr int cookie_seconds = 400 * 24 * 60 * 60;
constexpr std::string_view syncs_mark = ".syncs";

std::optional<Response> refuse_label(const std::string& label) {
  const auto is_control = [](unsigned char byte) { return byte < ' '; };
  if (label.size() <= max_label_bytes && std::ranges::none_of(label, is_control)) return std::nullopt;
  return error_response(
      400, {"bad-field", fmt::format("\"label\" must be one line of up to {} bytes.", max_label_bytes)});
}

Response foreign_cookie_response() {
  return error_response(403, {"foreign-origin", "Only this server's own page may use its cookie."});
}

/// Browsers do not keep cookies apart by port, so each database has a name of its own for them.
std::string cookie_name(Database& database) {
  return "sapper-" + digest("cookie " + read_setting(database, "secret")).substr(0, 8);
}

std::string_view cookie_value(std::string_view header, const std::string& name) {
  const std::size_t start = header.find(name + "=");
  if (start == std::string_view::npos) return {};
  header.remove_prefix(start + name.size() + 1);
  return header.substr(0, header.find_first_of(";, "));
}

/// An empty value removes it.
Response cookie_response(Database& database, const std::string& value, bool secure) {
  return {204,
          {{"Cache-Control", "no-store"},
           {"Set-Cookie", fmt::format("{}={}; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name(database),
                                      value, value.empty() ? 0 : cookie_seconds, secure ? "; Secure" : "")}}};
}

/// Runs `work` as a write, if the token still stands by then.
template <class Returned, class Change>
Returned as_device(const Call& call, bool admits_banned, Change work) {
  return
      [work = std::move(work), admits_banned, token_hash = call.token_hash](Database& writing) -> Returned {
        const auto player = authenticate(writing, token_hash, admits_banned);
        if (!player) return player.error();
        return work(writing, player->id, token_hash);
      };
}

}  // namespace

Answer<Pairing, 201> create_pairing(const Call& call, const Player& /*player*/,
                                    const PairingRequest& request) {
  using Made = Answer<Pairing, 201>;
  if (request.page && (!request.page->starts_with("http") || request.page->size() > max_pairing_page_bytes))
    return error_response(400, {"bad-field", "\"page\" must be the address of the page."});
  return as_device<Made>(
      call, false,
      [page = request.page](Database& writing, std::int64_t player, const std::string& hash) -> Made {
        if (devices_of(writing, player, hash).size() >= max_devices) {
          return error_response(409,
                                {"too-many-devices",
                                 fmt::format("A name may have {} devices. Sign one out first.", max_devices),
                                 {{"max", max_devices}}});
        }
        Pairing pairing{add_pairing(writing, player), pairing_seconds};
        if (page) pairing.qr_svg = qr_svg(*page + "#/history?pair=" + pairing.code);
        return pairing;
      });
}

Answer<NewPlayer, 201> pair_device(Context& context, const Call& call, const NewDevice& device) {
  if (auto refusal = refuse_label(device.label.value_or(""))) return std::move(*refusal);
  return
      [&context, device, subscriber = call.request.subscriber](Database& writing) -> Answer<NewPlayer, 201> {
        if (const int seconds = context.wrong_pairings.wait(subscriber); seconds > 0)
          return too_many_response("wrong codes from this address", seconds);
        const auto id = use_pairing(writing, device.code);
        const auto player = id ? player_by_id(writing, *id) : std::nullopt;
        context.vitals.count(Metric::pairings, player ? "paired" : "refused");
        if (player)
          return NewPlayer{add_device(writing, player->id, device.label.value_or(""), true), player->name};
        context.wrong_pairings.take(subscriber);
        return error_response(403, {"bad-pairing", "This code is wrong, used or too old. Make a new one."});
      };
}

Answer<DeviceList> show_devices(const Call& call, const Player& player, Database& database) {
  return DeviceList{devices_of(database, player.id, call.token_hash)};
}

Answer<NoBody, 204> sign_out_device(const Call& call, const Player& /*player*/) {
  using Done = Answer<NoBody, 204>;
  return as_device<Done>(
      call, true,
      [id = call.subject](Database& writing, std::int64_t player, const std::string& hash) -> Done {
        const auto devices = devices_of(writing, player, hash);
        if (std::ranges::find(devices, id, &SignedInDevice::id) == devices.end())
          return error_response(404, {"no-device", "This device is signed out already."});
        if (devices.size() == 1)
          return error_response(409, {"last-device", "Without this token nobody could use the name again."});
        remove_device(writing, player, id);
        return NoBody{};
      });
}

Answer<NoBody, 204> sign_out_others(const Call& call, const Player& /*player*/) {
  return as_device<Answer<NoBody, 204>>(call, true,
                                        [](Database& writing, std::int64_t player, const std::string& hash) {
                                          remove_devices_but(writing, player, hash);
                                          return NoBody{};
                                        });
}

Answer<NoBody, 204> report_visit(const Call& call, const Player& /*player*/, const DeviceVisit& visit) {
  if (call.request.cross_origin) return foreign_cookie_response();
  if (auto refusal = refuse_label(visit.label)) return std::move(*refusal);
  // It has passed as a token, so it is one that this server made.
  std::string value(bearer_of(call.request.authorization));
  if (visit.syncs) value += syncs_mark;
  return [visit, value, token_hash = call.token_hash](Database& writing) {
    note_visit(writing, token_hash, visit.label);
    return cookie_response(writing, visit.cookie ? value : "", visit.secure);
  };
}

Answer<Recovery> recover_device(const Call& call, Database& database) {
  if (call.request.cross_origin) return foreign_cookie_response();
  if (call.request.cookie.empty()) return Recovery{};
  const std::string_view value = cookie_value(call.request.cookie, cookie_name(database));
  const std::string token(value.substr(0, value.find('.')));
  const auto player = player_by_token(database, digest(token));
  if (!player) return Recovery{};
  const bool paired =
      std::ranges::any_of(devices_of(database, player->id, digest(token)),
                          [](const SignedInDevice& one) { return one.current && one.paired; });
  return Recovery{RecoveredDevice{token, player->name, paired, value.ends_with(syncs_mark)}};
}

Answer<NoBody, 204> forget_cookie(const Call& call, Database& database) {
  if (call.request.cross_origin) return foreign_cookie_response();
  return cookie_response(database, "", false);
}

}  // namespace sapper::server
