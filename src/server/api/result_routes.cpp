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

std::expected<Replay, Response> read_posted_replay(const std::string& text, const ApiOptions& options) {
  auto replay = read_replay_file(
      text, {board_of(Level::expert).size.area(), static_cast<std::size_t>(options.max_events)});
  if (!replay) {
    const Error& error = replay.error();
    if (error.code == "board-too-large") return std::unexpected(wrong_board_response());
    return std::unexpected(error_response(error.code == "too-many-events" ? 413 : 400, error));
  }
  // Replays are public, and these are shown with them.
  constexpr std::size_t max_label_bytes = 200;
  for (std::string* label : {&replay->program, &replay->mode}) {
    if (label->size() > max_label_bytes) label->clear();
  }
  impose_ranked_rules(*replay);
  return std::move(*replay);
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

Status status_of(const Judgement& judgement) {
  if (!judgement.reason) return Status::ranked;
  return judgement.reason == Reason::held ? Status::held : Status::unranked;
}

std::string answer_text(Context& context, const StoredResult& result, const Judgement& judgement) {
  const Score& score = judgement.score;
  Json answer = {{"ranked", !judgement.reason},
                 {"time_ms", score.time_ms},
                 {"bbbv", score.bbbv},
                 {"clicks", score.clicks}};
  if (judgement.reason) {
    answer["reason"] = *judgement.reason;
    answer["message"] = judgement.message;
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
  auto replay = read_posted_replay(call.request.body, options);
  if (!replay) return replay.error();
  // Or a public replay could claim to be someone else's.
  replay->player = {player->name};
  // Written anew, so that only what the engine understands is kept and served.
  std::string file = write_replay_file(*replay);
  Receipt receipt{player->id, digest(file)};

  auto game = find_open_game(database, call.game);
  if (!game) return repeated_answer(database, call.game, receipt);
  if (game->player != player->id) return foreign_game_response();
  const std::int64_t interval_ms = call.arrived_ms - game->dealt_at_ms;
  if (interval_ms > options.game_seconds * std::int64_t{1000}) return no_game_response();
  if (replay->board != game->layout.board()) return wrong_board_response();
  if (!replay->layout) {
    replay->layout = std::make_shared<const Layout>(game->layout);
    file = write_replay_file(*replay);
  }
  if (*replay->layout != game->layout) return wrong_board_response();

  Judgement judgement =
      judge(*replay, game->level, Witness{game->first, interval_ms, options.clock_tolerance_ms});
  StoredResult result{{0, player->id, game->level, game->mode, judgement.score, call.arrived_ms},
                      call.game,
                      status_of(judgement)};
  return [&context, result = std::move(result), judgement = std::move(judgement),
          receipt = std::move(receipt), file = std::move(file)](Database& writing) mutable {
    if (!close_game(writing, result.game)) return repeated_answer(writing, result.game, receipt);
    result.id = next_id(writing, "results");
    receipt.answer = answer_text(context, result, judgement);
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
