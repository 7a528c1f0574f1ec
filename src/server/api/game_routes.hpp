#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/api/route.hpp"
#include "server/ranking/table.hpp"
#include "server/storage/players.hpp"

namespace sapper::server {

struct ReplayFile : Document {
  static constexpr const char* media = "application/json";
  static constexpr const char* description = "A .sapper file, as replay-file.md describes it.";
};

struct DealRequest {
  Level level = Level::expert;
  RankedMode mode = RankedMode::classic;
  Cell first;
};

void shape_of(auto& field, Of<DealRequest> auto& request) {
  field("level", request.level);
  field.or_default("mode", request.mode);
  field("first", request.first);
}

struct Told {
  std::vector<std::string> known;
  std::optional<std::vector<std::string>> layout;
};
SAPPER_SHAPE(Told, known, layout)

struct DealtGame {
  std::string id;
  Told told;
};

void shape_of(auto& field, Of<DealtGame> auto& game) {
  field("id", game.id);
  field.merge(game.told);
}

struct GuessRequest {
  Cell cell;
};
SAPPER_SHAPE(GuessRequest, cell)

struct GuessAnswer {
  bool mine = false;
  Told told;
  std::optional<std::int64_t> asked_ms;
};

void shape_of(auto& field, Of<GuessAnswer> auto& answer) {
  field("mine", answer.mine);
  field("asked_ms", answer.asked_ms);
  field.merge(answer.told);
}

struct Placing {
  bool ranked = false;
  std::int64_t time_ms = 0;
  int bbbv = 0;
  int clicks = 0;
  std::optional<Objection> reason;
  std::optional<std::string> message;
  std::optional<Hold> held_for;
  std::optional<std::int64_t> rank;
  std::optional<bool> personal_best;
  std::optional<int> streak;
};
SAPPER_SHAPE(Placing, ranked, time_ms, bbbv, clicks, reason, message, held_for, rank, personal_best, streak)

Answer<DealtGame, 201> deal_game(const Call& call, const Player& player, const DealRequest& request);
Answer<GuessAnswer> guess_cell(Context& context, const Call& call, const Player& player,
                               const GuessRequest& request, Database& database);
Answer<Placing> finish_game(Context& context, const Call& call, const Player& player,
                            const ReplayFile& posted, Database& database);
Answer<ReplayFile> show_replay(const Call& call, Database& database);

template <class Visitor>
void game_routes(Visitor& route) {
  route("deal_game", deal_game,
        {.method = "POST",
         .path = "/api/v1/games",
         .summary = "Deal a board at the first click, and start the server's clock.",
         .details = "`known` has a string for each row: the digit of each cell that deduction from the "
                    "opened cells reaches, `*` for each mine that it proves, and `.` for the rest. `layout`, "
                    "in which `*` is a mine and `.` is safe, comes only once nothing is unknown, and so "
                    "always for a no-guess board. The game counts as lost until it has a ranked result."});
  route("guess_cell", guess_cell,
        {.method = "POST",
         .path = "/api/v1/games/{id}/guesses",
         .summary = "Open a cell that `known` has no digit for. The same cell again gets the same answer.",
         .details = "Asking about a cell is playing it: a mine ends the game for good, and a result must "
                    "have these guesses, in their order and at their times. `layout` comes with a mine, or "
                    "once nothing is unknown. `asked_ms` is a guess's time: from the deal to the first "
                    "request for it that the server stored.",
         .refusals = {{403, "not-your-game"}, {404, "no-game"}, {409, "game-lost"}}});
  route("finish_game", finish_game,
        {.method = "POST",
         .path = "/api/v1/games/{id}/result",
         .summary = "Finish a game. The same replay again gets the same answer.",
         .details = "The figures come from the server's own playing of the events. A ranked game has "
                    "`personal_best`, the `streak` of wins that it extends, and the `rank` of the player's "
                    "best of all time. Any other has a "
                    "`reason` and a `message`.",
         .refusals = {{400, "The body is not a replay"},
                      {403, "not-your-game"},
                      {404, "no-game"},
                      {409, "already-finished, game-lost"},
                      {422, "wrong-board"},
                      {429, "quota, too-many-uploads, too-many-requests"}},
         .dated_by_arrival = true});
  route("show_replay", show_replay,
        {.method = "GET",
         .path = "/api/v1/games/{id}/replay",
         .summary = "Download the replay of a finished game, unless it is hidden or its player is banned.",
         .refusals = {{404, "no-replay"}}});
}

}  // namespace sapper::server
