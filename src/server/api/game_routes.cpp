#include <algorithm>

#include "json/replay_file.hpp"
#include "sapper/board/bbbv.hpp"
#include "sapper/game/ranked.hpp"
#include "sapper/generator/no_guess.hpp"
#include "server/api/posted_replay.hpp"
#include "server/api/routes.hpp"
#include "server/crypto.hpp"
#include "server/storage/games.hpp"
#include "server/storage/results.hpp"
#include "server/storage/schema.hpp"
#include "server/storage/series.hpp"

namespace sapper::server {
namespace {

constexpr std::size_t game_id_bytes = 12;

/// A path may hold anything, even bytes that PostgreSQL fails on.
bool could_be_game_id(std::string_view text) {
  return text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Result<Layout> deal_any(const GameSpec& spec, Cell first) {
  const Deal wish = spec.deal_request(random_seed(), first);
  if (!spec.no_guess) return deal(wish);
  auto dealt = deal_no_guess(wish);
  if (!dealt) return std::unexpected(dealt.error());
  return std::move(dealt->layout);
}

/// Never a board that is too simple to rank, which would end a streak through no fault of its player.
Result<Layout> deal_ranked(const DealRequest& request) {
  const GameSpec spec = ranked_spec(request.level, request.mode);
  while (true) {
    auto layout = deal_any(spec, request.first);
    if (!layout || bbbv(*layout) >= min_bbbv(request.level)) return layout;
  }
}

Response no_game_response() {
  return error_response(404, {"no-game", "There is no such game; one that is abandoned expires."});
}

Response game_lost_response() { return error_response(409, {"game-lost", "This game has ended on a mine."}); }

Response foreign_game_response() {
  return error_response(403, {"not-your-game", "This game was dealt to another player."});
}

bool has_expired(const OpenGame& game, const Call& call, const ApiOptions& options) {
  return call.arrived_ms - game.dealt_at_ms > options.game_seconds * std::int64_t{1000};
}

Told told_of(const Known& known, const Layout& layout, bool lost) {
  return {known.rows(), only_if(lost || known.complete(), layout.rows())};
}

/// Answers a guess, and adds it to `game` unless that tells nothing new.
Response play_guess(OpenGame& game, Cell cell, std::int64_t arrived_ms) {
  const bool mine = game.layout.is_mine(cell);
  const auto answer = [&](const Known& known, std::optional<std::int64_t> asked_ms) {
    return json_response(200,
                         to_text(json_of(GuessAnswer{mine, told_of(known, game.layout, mine), asked_ms})));
  };
  const auto earlier = std::ranges::find(game.guesses, cell, &Guess::cell);
  if (earlier != game.guesses.end()) return answer(earlier->known, earlier->asked_ms);
  if (game.lost()) return game_lost_response();
  Known known = game.known();
  if (known.is_safe(cell)) return answer(known, std::nullopt);
  if (mine) {
    known[cell] = Tile::mine;
  } else {
    known = tell(game.layout, std::move(known), cell);
  }
  game.guesses.push_back({cell, arrived_ms - game.dealt_at_ms, std::move(known)});
  return answer(game.guesses.back().known, game.guesses.back().asked_ms);
}

/// By what the player was told alone. A refusal leaves the game open, so it must say nothing of the rest.
bool could_be_board_of(const Replay& replay, const OpenGame& game) {
  if (replay.board != game.layout.board()) return false;
  if (!replay.layout) return true;
  const Known told = game.known();
  const Known claimed(*replay.layout);
  bool agrees = true;
  for_each_cell(replay.board.size.bounds(),
                [&](Cell cell) { agrees &= told.is_unknown(cell) || told[cell] == claimed[cell]; });
  return agrees;
}

/// A public replay tells of the board as the server dealt it, whatever its player says. The seed stays
/// secret.
void state_the_deal(Replay& replay, const OpenGame& game) {
  replay.layout = std::make_shared<const Layout>(game.layout);
  replay.origin = only_if(game.mode == RankedMode::no_guess, Origin{.first = game.first, .no_guess = true});
  replay.mode.clear();
  replay.rules.start = game.mode == RankedMode::classic ? Start::safe : Start::opening;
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

SeriesKey series_key(const StoredResult& result) { return {result.player, result.level, result.mode}; }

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
  if (game.mode != RankedMode::no_guess) {
    game.guesses = {{game.first, 0, tell(game.layout, Known(game.layout.board()), game.first)}};
  }
  return [game = std::move(game),
          token_hash = call.token_hash](Database& writing) mutable -> Answer<DealtGame, 201> {
    // The name may have been deleted meanwhile.
    if (const auto still = authenticate(writing, token_hash); !still) return still.error();
    game.dealt_at_ms = now_ms();
    game.number = extend_series(writing, {game.player, game.level, game.mode});
    add_open_game(writing, game);
    return DealtGame{game.id, told_of(game.known(), game.layout, false)};
  };
}

Answer<GuessAnswer> guess_cell(Context& context, const Call& call, const Player& player,
                               const GuessRequest& request, Database& database) {
  auto game = could_be_game_id(call.subject) ? find_open_game(database, call.subject) : std::nullopt;
  if (!game || has_expired(*game, call, context.options)) return no_game_response();
  if (game->player != player.id) return foreign_game_response();
  if (!game->layout.size().contains(request.cell)) {
    return error_response(400, {"bad-field", "\"cell\" must be a cell of the board."});
  }
  // The deduction runs here, so that it keeps no other write waiting.
  std::size_t earlier = game->guesses.size();
  Response answer = play_guess(*game, request.cell, call.arrived_ms);
  if (game->guesses.size() == earlier) return answer;
  return [game = std::move(*game), answer = std::move(answer), earlier, cell = request.cell,
          arrived_ms = call.arrived_ms](Database& writing) mutable {
    auto stored = find_open_game(writing, game.id);
    if (!stored) return no_game_response();
    if (stored->guesses.size() != earlier) {
      // Another guess came first, and may have ended the game.
      game = std::move(*stored);
      earlier = game.guesses.size();
      answer = play_guess(game, cell, arrived_ms);
    }
    if (game.guesses.size() > earlier) add_guess(writing, game);
    return answer;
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
  if (game && has_expired(*game, call, options)) return no_game_response();
  if (auto refusal = refuse_over_quota(player, std::ssize(posted.text), options); refusal && game) {
    return std::move(*refusal);
  }

  auto replay = read_posted_replay(posted.text, player, options);
  if (!replay) return replay.error();
  Receipt receipt{player.id, digest(write_replay_file(*replay))};
  if (!game) return repeated_answer(database, call.subject, receipt);
  if (!could_be_board_of(*replay, *game)) return wrong_board_response();
  state_the_deal(*replay, *game);
  // Written anew, so that only what the engine understands is kept and served.
  std::string file = write_replay_file(*replay);

  Adjudication outcome =
      adjudicate(*replay, game->level,
                 Witness{game->first, call.arrived_ms - game->dealt_at_ms, options.clock_tolerance_ms,
                         context.started_ms - game->dealt_at_ms, game->guesses});
  StoredResult result{{0, player.id, game->level, game->mode, outcome.score, call.arrived_ms},
                      call.subject,
                      status_of(outcome)};
  result.number = game->number;
  return [&context, result = std::move(result), outcome = std::move(outcome), receipt = std::move(receipt),
          file = std::move(file), guesses = game->guesses.size(), token_hash = call.token_hash,
          subscriber = call.request.subscriber](Database& writing) mutable {
    const auto still = find_open_game(writing, result.game);
    if (!still) return repeated_answer(writing, result.game, receipt);
    // A mine was asked about while the win was being checked.
    if (result.status != Status::unranked && still->guesses.size() != guesses) return game_lost_response();
    if (auto refusal = claim_storage(context, writing, token_hash, subscriber, std::ssize(file)))
      return std::move(*refusal);
    close_game(writing, result.game);
    context.vitals.count(Metric::results, name_of(result.status));
    result.id = next_id(writing, "results");
    Placing placing = placing_of(context, result, outcome);
    std::optional<Run> run;
    if (result.status == Status::ranked && result.number > 0) {
      run = run_through(writing, series_key(result), result.number);
      placing.streak = run->wins_before + 1;
      result.run = run->length();
    }
    receipt.answer = to_text(json_of(placing));
    add_result(writing, result, receipt, file);
    if (run) count_win(writing, series_key(result), *run);
    return json_response(200, receipt.answer);
  };
}

Answer<ReplayFile> show_replay(const Call& call, Database& database) {
  auto replay = could_be_game_id(call.subject) ? find_public_replay(database, call.subject) : std::nullopt;
  if (!replay) return error_response(404, {"no-replay", "There is no public replay of this game."});
  return ReplayFile{{std::move(*replay), call.subject + ".sapper"}};
}

}  // namespace sapper::server
