#include "json/fields.hpp"
#include "server/api/routes.hpp"
#include "server/crypto.hpp"
#include "server/storage/settings.hpp"

namespace sapper::server {
namespace {

constexpr std::size_t token_bytes = 16;

Response unknown_token_response(const std::string& token_hash) {
  Response response = error_response(
      401, token_hash.empty() ? Error{"no-token", "This needs the header \"Authorization: Bearer TOKEN\"."}
                              : Error{"bad-token", "No player has this token."});
  response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

/// Uses up the invitation only if nothing stands in the way.
std::optional<Response> refuse_newcomer(Database& database, const PlayerName& name,
                                        const std::string& invitation) {
  const Registration rule = registration(database);
  if (rule == Registration::closed) {
    return error_response(403, {"registration-closed", "This server takes no new names."});
  }
  if (rule == Registration::invite && invitation.empty()) {
    return error_response(403,
                          {"invitation-needed", "This server takes new names only with an invitation code."});
  }
  if (player_by_name(database, name)) return error_response(409, {"name-taken", "This name is taken."});
  if (resembles_a_name(database, name.likeness)) {
    return error_response(409, {"name-confusable", "This name looks too much like one that is taken."});
  }
  if (rule == Registration::invite && !use_invitation(database, invitation)) {
    return error_response(403, {"bad-invitation", "This invitation code is wrong, or has been used up."});
  }
  return std::nullopt;
}

}  // namespace

std::expected<Player, Response> authenticate(Database& database, const std::string& token_hash) {
  auto player = player_by_token(database, token_hash);
  if (!player) return std::unexpected(unknown_token_response(token_hash));
  if (player->banned)
    return std::unexpected(error_response(403, {"banned", "The operator has banned this name."}));
  return std::move(*player);
}

Step create_player(Context& /*context*/, const Call& call, Database& /*database*/) {
  const auto body = read_small_body(call.request);
  if (!body) return body.error();
  Fields fields(*body);
  const PlayerName name = fields.take(read_player_name(fields.text("name")));
  const std::string invitation = fields.text("invitation", "");
  if (const auto read = fields.status(); !read) return error_response(400, read.error());
  return [name, invitation](Database& database) {
    if (auto refusal = refuse_newcomer(database, name, invitation)) return std::move(*refusal);
    const std::string token = random_hex(token_bytes);
    add_player(database, name, digest(token));
    return json_response(201, to_text({{"token", token}, {"name", name.shown}}));
  };
}

Step show_player(Context& /*context*/, const Call& call, Database& database) {
  const auto player = authenticate(database, call.token_hash);
  return player ? json_response(200, to_text({{"name", player->name}})) : player.error();
}

Step remove_player(Context& /*context*/, const Call& call, Database& database) {
  // A banned player may leave too.
  const auto player = player_by_token(database, call.token_hash);
  if (!player) return unknown_token_response(call.token_hash);
  return [id = player->id](Database& writing) {
    delete_player(writing, id);
    return Response{204};
  };
}

}  // namespace sapper::server
