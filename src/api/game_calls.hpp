#pragma once

#include "api/call.hpp"
#include "json/event_text.hpp"
#include "json/spec_json.hpp"
#include "sapper/generator/dealer.hpp"

// The games of the npm and Python packages, which wait for their boards. The page cannot: it deals in a
// worker.

namespace sapper::api {

struct Dealing {
  GameSpec spec;
  Seed seed;
};
SAPPER_SHAPE(Dealing, spec, seed)

struct MoveToMake {
  /// Without one, only the input that waits is played, as after `load_game`.
  std::optional<Cell> cell;
  bool flag = false;
  std::int64_t time_ms = 0;
  /// Needed until the game has its mines.
  std::optional<Dealing> dealing;
};

void shape_of(auto& field, Of<MoveToMake> auto& move) {
  field("cell", move.cell);
  field.or_default("flag", move.flag);
  field.or_default("time_ms", move.time_ms);
  field.limit("time_ms", move.time_ms, 0, max_time_ms);
  field("dealing", move.dealing);
}

struct AfterMove {
  Phase phase = Phase::ready;
  int mines_left = 0;
};
SAPPER_SHAPE(AfterMove, phase, mines_left)

inline Result<AfterMove> make_move_call(Session& session, const MoveToMake& move, const Progress& progress) {
  if (!move.dealing && !session.replay().layout) return refuse_undealt();
  if (move.cell) {
    if (!session.replay().board.size.contains(*move.cell)) {
      return refuse("bad-field", "\"cell\" must be a cell of the board.");
    }
    session.act(move.flag ? Action::flag : Action::dig, *move.cell, move.time_ms);
  }
  const Dealing dealing = move.dealing.value_or(Dealing{});
  const auto played = deal_and_play(session, dealing.spec, dealing.seed.value, progress);
  if (!played) return std::unexpected(played.error());
  const Game& game = session.playback().game();
  return AfterMove{game.phase(), game.mines_left()};
}

inline Bytes tiles_call(Session& session) {
  const std::span<const Tile> tiles = session.playback().game().tiles();
  return {{reinterpret_cast<const char*>(tiles.data()), tiles.size()}};
}

template <class Visitor>
void game_calls(Visitor& call) {
  call("make_move", make_move_call);
  call("tiles", tiles_call);
}

}  // namespace sapper::api
