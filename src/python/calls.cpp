#include "python/calls.hpp"

#include "api/picture_calls.hpp"
#include "api/play_calls.hpp"
#include "api/study_calls.hpp"

namespace sapper::python {
namespace {

struct ActRequest {
  /// Without one, only the input that waits is played.
  std::optional<Cell> cell;
  bool flag = false;
  std::int64_t time_ms = 0;
};

void shape_of(auto& field, Of<ActRequest> auto& request) {
  field("cell", request.cell);
  field.or_default("flag", request.flag);
  field.or_default("time_ms", request.time_ms);
  field.limit("time_ms", request.time_ms, 0, max_time_ms);
}

struct GameState {
  Phase phase = Phase::ready;
  int mines_left = 0;
  Bytes tiles;
  /// The first cell, while its click waits for a board.
  std::optional<Cell> awaited;
};
SAPPER_SHAPE(GameState, phase, mines_left, tiles, awaited)

Result<GameState> act_call(Session& session, const ActRequest& request) {
  if (request.cell) {
    if (!session.replay().board.size.contains(*request.cell)) {
      return refuse("bad-field", "\"cell\" must be a cell of the board.");
    }
    session.act(request.flag ? Action::flag : Action::dig, *request.cell, request.time_ms);
  }
  session.work();
  const Game& game = session.playback().game();
  const Bytes tiles{{reinterpret_cast<const char*>(game.tiles().data()), game.tiles().size()}};
  return GameState{game.phase(), game.mines_left(), tiles, session.awaited_cell()};
}

}  // namespace

void all_calls(api::Dispatch& call) {
  api::play_calls(call);
  api::study_calls(call);
  api::picture_calls(call);
  call("act", act_call);
}

}  // namespace sapper::python
