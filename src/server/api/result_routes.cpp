#include <fmt/core.h>

#include "json/replay_file.hpp"
#include "server/api/routes.hpp"
#include "server/crypto.hpp"
#include "server/storage/games.hpp"
#include "server/storage/results.hpp"
#include "server/storage/schema.hpp"

namespace sapper::server {
namespace {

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
  if (const int seconds = context.stored_by_address.take(subscriber, bytes); seconds > 0) {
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

Status status_of(const Ruling& ruling) {
  if (!ruling.objection) return Status::ranked;
  return ruling.objection == Objection::held ? Status::held : Status::unranked;
}

std::string answer_text(Context& context, const StoredResult& result, const Ruling& ruling) {
  const Score& score = ruling.score;
  Json answer = {{"ranked", !ruling.objection},
                 {"time_ms", score.time_ms},
                 {"bbbv", score.bbbv},
                 {"clicks", score.clicks}};
  if (ruling.objection) {
    answer["reason"] = *ruling.objection;
    answer["message"] = ruling.message;
    if (ruling.held_for) answer["held_for"] = *ruling.held_for;
  } else {
    const Place place =
        context.standings.read([&](Standings& standings) { return standings.place_with(result); });
    answer["rank"] = place.rank;
    answer["personal_best"] = place.result == result.id;
  }
  return to_text(answer);
}

}  // namespace

Step finish_game(Context& context, const Call& call, Database& database) {
  const ApiOptions& options = context.options;
  const auto player = authenticate(database, call.token_hash);
  if (!player) return player.error();
  // Reading a replay is the costly part, so whatever can be refused without it comes first.
  const auto game = find_open_game(database, call.game);
  const auto kept = game ? std::nullopt : find_receipt(database, call.game);
  if (!game && !kept) return no_game_response();
  if ((game ? game->player : kept->player) != player->id) return foreign_game_response();
  const std::int64_t interval_ms = game ? call.arrived_ms - game->dealt_at_ms : 0;
  if (interval_ms > options.game_seconds * std::int64_t{1000}) return no_game_response();
  if (auto refusal = refuse_over_quota(*player, std::ssize(call.request.body), options); refusal && game) {
    return std::move(*refusal);
  }

  auto replay = read_posted_replay(call.request.body, *player, options);
  if (!replay) return replay.error();
  Receipt receipt{player->id, digest(write_replay_file(*replay))};
  if (!game) return repeated_answer(database, call.game, receipt);
  if (replay->board != game->layout.board()) return wrong_board_response();
  if (replay->layout && *replay->layout != game->layout) return wrong_board_response();
  state_the_deal(*replay, *game);
  // Written anew, so that only what the engine understands is kept and served.
  std::string file = write_replay_file(*replay);

  Ruling ruling = judge(
      *replay, game->level,
      Witness{game->first, interval_ms, options.clock_tolerance_ms, context.started_ms - game->dealt_at_ms});
  StoredResult result{
      {0, player->id, game->level, game->mode, ruling.score, call.arrived_ms}, call.game, status_of(ruling)};
  return [&context, result = std::move(result), ruling = std::move(ruling), receipt = std::move(receipt),
          file = std::move(file), token_hash = call.token_hash,
          subscriber = call.request.subscriber](Database& writing) mutable {
    if (!find_open_game(writing, result.game)) return repeated_answer(writing, result.game, receipt);
    if (auto refusal = claim_storage(context, writing, token_hash, subscriber, std::ssize(file)))
      return std::move(*refusal);
    close_game(writing, result.game);
    context.vitals.count(Metric::results, name_of(result.status));
    result.id = next_id(writing, "results");
    receipt.answer = answer_text(context, result, ruling);
    add_result(writing, result, receipt, file);
    return json_response(200, receipt.answer);
  };
}

Step show_replay(Context& /*context*/, const Call& call, Database& database) {
  auto replay = find_public_replay(database, call.game);
  if (!replay) return error_response(404, {"no-replay", "There is no public replay of this game."});
  Response response = json_response(200, std::move(*replay));
  response.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + call.game + ".sapper\"");
  return response;
}

}  // namespace sapper::server
