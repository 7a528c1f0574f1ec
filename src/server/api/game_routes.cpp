#include <fmt/core.h>

#include "json/replay_file.hpp"
#include "sapper/game/ranked.hpp"
#include "sapper/generator/no_guess.hpp"
#include "server/api/routes.hpp"
#include "server/crypto.hpp"
#include "server/storage/games.hpp"
#include "server/storage/results.hpp"
#include "server/storage/schema.hpp"

namespace sapper::server {
namespace {

constexpr std::size_t game_id_bytes = 12;

/// A path may hold anything, even bytes that PostgreSQL fails on.
bool could_be_game_id(std::string_view text) {
  return text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Result<Layout> deal_ranked(const DealRequest& request) {
  const GameSpec spec = ranked_spec(request.level, request.mode == Mode::no_guess);
  const Deal wish = spec.deal_request(random_seed(), request.first);
  if (!spec.no_guess) return deal(wish);
  auto dealt = deal_no_guess(wish);
  if (!dealt) return std::unexpected(dealt.error());
  return std::move(dealt->layout);
}

Response no_game_response() {
  return error_response(404, {"no-game", "There is no such game; one that is abandoned expires."});
}

Response foreign_game_response() {
  return error_response(403, {"not-your-game", "This game was dealt to another player."});
}

Response wrong_board_response() {
  return error_response(422, {"wrong-board", "This replay is not of the board that was dealt."});
}

std::expected<Replay, Response> read_posted_replay(const std::string& text, const Player& player,
                                                   const ApiOptions& options) {
  auto replay = read_replay_file(
      text, {board_of(Level::expert).size.area(), static_cast<std::size_t>(options.max_events)});
  if (!replay) {
    const Error& error = replay.error();
    if (error.code == "board-too-large") return std::unexpected(wrong_board_response());
    return std::unexpected(error_response(error.code == "too-many-events" ? 413 : 400, error));
  }
  // Replays are public, and this is shown with them.
  constexpr std::size_t max_label_bytes = 200;
  if (replay->program.size() > max_label_bytes) replay->program.clear();
  impose_ranked_rules(*replay);
  // Or a public replay could claim to be someone else's.
  replay->player = {player.name};
  return std::move(*replay);
}

/// A public replay tells of the board as the server dealt it, whatever its player says. The seed stays
/// secret.
void state_the_deal(Replay& replay, const OpenGame& game) {
  replay.layout = std::make_shared<const Layout>(game.layout);
  replay.origin = only_if(game.mode == Mode::no_guess, Origin{.first = game.first, .no_guess = true});
  replay.mode.clear();
}

Response quota_response(const char* whose, std::int64_t megabytes, int seconds) {
  const std::string message =
      fmt::format("{} may store {} MB of replays a day; try again in {} s.", whose, megabytes, seconds);
  return retry_response(429, {"quota", message, {{"megabytes", megabytes}, {"seconds", seconds}}}, seconds);
}

std::optional<Response> refuse_over_quota(const Player& player, std::int64_t bytes,
                                          const ApiOptions& options) {
  const std::int64_t now = now_ms();
  const std::int64_t quota = options.daily_megabytes * megabyte;
  if (quota == 0 || player.bytes_stored_on(now / day_ms) + bytes <= quota) return std::nullopt;
  return quota_response("A player", options.daily_megabytes, (day_ms - now % day_ms) / 1000 + 1);
}

/// Counts a replay against both quotas, unless it is beyond either.
std::optional<Response> claim_storage(Context& context, Database& writing, const std::string& token_hash,
                                      const std::string& subscriber, std::int64_t bytes) {
  const auto player = authenticate(writing, token_hash);
  if (!player) return player.error();
  if (auto refusal = refuse_over_quota(*player, bytes, context.options)) return refusal;
  if (const int seconds = context.stored_bytes.take(subscriber, bytes); seconds > 0) {
    return quota_response("An address", context.options.daily_megabytes * quotas_per_address, seconds);
  }
  charge_quota(writing, *player, now_ms() / day_ms, bytes);
  return std::nullopt;
}

/// For a game that is not open.
Response repeated_answer(Database& database, const std::string& game, const Receipt& offered) {
  const auto kept = find_receipt(database, game);
  if (!kept) return no_game_response();
  if (kept->player != offered.player) return foreign_game_response();
  if (kept->digest == offered.digest) return json_response(200, kept->answer);
  return error_response(409,
                        {"already-finished", "This game has already been finished with another replay."});
}

Status status_of(const Adjudication& outcome) {
  if (!outcome.objection) return Status::ranked;
  return outcome.objection == Objection::held ? Status::held : Status::unranked;
}

Placing placing_of(Context& context, const StoredResult& result, const Adjudication& outcome) {
  const Score& score = outcome.score;
  Placing placing{!outcome.objection, score.time_ms, score.bbbv, score.clicks, outcome.objection};
  if (outcome.objection) {
    placing.message = outcome.message;
    placing.held_for = outcome.held_for;
  } else {
    const Place place =
        context.standings.read([&](Standings& standings) { return standings.place_with(result); });
    placing.rank = place.rank;
    placing.personal_best = place.result == result.id;
  }
  return placing;
}

}  // namespace

Answer<DealtGame, 201> deal_game(const Call& call, const Player& player, const DealRequest& request) {
  auto layout = deal_ranked(request);
  if (!layout) return error_response(400, layout.error());
  OpenGame game{random_hex(game_id_bytes), player.id, request.level, request.mode, request.first,
                std::move(*layout)};
  return [game = std::move(game),
          token_hash = call.token_hash](Database& writing) mutable -> Answer<DealtGame, 201> {
    // The name may have been deleted meanwhile.
    if (const auto still = authenticate(writing, token_hash); !still) return still.error();
    game.dealt_at_ms = now_ms();
    add_open_game(writing, game);
    return DealtGame{game.id, game.layout.rows()};
  };
}

Answer<Placing> finish_game(Context& context, const Call& call, const Player& player,
                            const ReplayFile& posted, Database& database) {
  const ApiOptions& options = context.options;
  if (!could_be_game_id(call.subject)) return no_game_response();
  // Reading a replay is the costly part, so whatever can be refused without it comes first.
  const auto game = find_open_game(database, call.subject);
  const auto kept = game ? std::nullopt : find_receipt(database, call.subject);
  if (!game && !kept) return no_game_response();
  if ((game ? game->player : kept->player) != player.id) return foreign_game_response();
  const std::int64_t interval_ms = game ? call.arrived_ms - game->dealt_at_ms : 0;
  if (interval_ms > options.game_seconds * std::int64_t{1000}) return no_game_response();
  if (auto refusal = refuse_over_quota(player, std::ssize(posted.text), options); refusal && game) {
    return std::move(*refusal);
  }

  auto replay = read_posted_replay(posted.text, player, options);
  if (!replay) return replay.error();
  Receipt receipt{player.id, digest(write_replay_file(*replay))};
  if (!game) return repeated_answer(database, call.subject, receipt);
  if (replay->board != game->layout.board()) return wrong_board_response();
  if (replay->layout && *replay->layout != game->layout) return wrong_board_response();
  state_the_deal(*replay, *game);
  // Written anew, so that only what the engine understands is kept and served.
  std::string file = write_replay_file(*replay);

  Adjudication outcome = adjudicate(
      *replay, game->level,
      Witness{game->first, interval_ms, options.clock_tolerance_ms, context.started_ms - game->dealt_at_ms});
  StoredResult result{{0, player.id, game->level, game->mode, outcome.score, call.arrived_ms},
                      call.subject,
                      status_of(outcome)};
  return [&context, result = std::move(result), outcome = std::move(outcome), receipt = std::move(receipt),
          file = std::move(file), token_hash = call.token_hash,
          subscriber = call.request.subscriber](Database& writing) mutable {
    if (!find_open_game(writing, result.game)) return repeated_answer(writing, result.game, receipt);
    if (auto refusal = claim_storage(context, writing, token_hash, subscriber, std::ssize(file)))
      return std::move(*refusal);
    close_game(writing, result.game);
    context.vitals.count(Metric::results, name_of(result.status));
    result.id = next_id(writing, "results");
    receipt.answer = to_text(json_of(placing_of(context, result, outcome)));
    add_result(writing, result, receipt, file);
    return json_response(200, receipt.answer);
  };
}

Answer<ReplayFile> show_replay(const Call& call, Database& database) {
  auto replay = could_be_game_id(call.subject) ? find_public_replay(database, call.subject) : std::nullopt;
  if (!replay) return error_response(404, {"no-replay", "There is no public replay of this game."});
  return ReplayFile{{std::move(*replay), call.subject + ".sapper"}};
}

}  // namespace sapper::server
