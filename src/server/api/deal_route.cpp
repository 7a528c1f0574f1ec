#include "json/fields.hpp"
#include "sapper/generator/no_guess.hpp"
#include "server/api/routes.hpp"
#include "server/crypto.hpp"
#include "server/storage/games.hpp"

namespace sapper::server {
namespace {

constexpr std::size_t game_id_bytes = 12;

Result<Layout> deal_ranked(const OpenGame& game) {
  const Deal request{board_of(game.level), Start::safe, game.first, random_seed()};
  if (game.mode == Mode::classic) return deal(request);
  auto dealt = deal_no_guess(request);
  if (!dealt) return std::unexpected(dealt.error());
  return std::move(dealt->layout);
}

}  // namespace

Step deal_game(Context& /*context*/, const Call& call, Database& database) {
  const auto player = authenticate(database, call.token_hash);
  if (!player) return player.error();
  const auto body = read_small_body(call.request);
  if (!body) return body.error();
  Fields fields(*body);
  OpenGame game{random_hex(game_id_bytes), player->id, fields.name<Level>("level"),
                fields.name<Mode>("mode", Mode::classic), fields.cell("first")};
  if (fields.status()) game.layout = fields.take(deal_ranked(game));
  if (const auto dealt = fields.status(); !dealt) return error_response(400, dealt.error());

  return [game = std::move(game), token_hash = call.token_hash](Database& writing) mutable {
    // The name may have been deleted meanwhile.
    if (const auto still = authenticate(writing, token_hash); !still) return still.error();
    game.dealt_at_ms = now_ms();
    add_open_game(writing, game);
    return json_response(201, to_text({{"id", game.id}, {"layout", game.layout.rows()}}));
  };
}

}  // namespace sapper::server
