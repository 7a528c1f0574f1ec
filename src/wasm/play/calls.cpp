// The calls that start, deal, save and describe the instance's game.

#include <ranges>

#include "json/board_json.hpp"
#include "json/replay_file.hpp"
#include "sapper/game/bbbv_under.hpp"
#include "sapper/game/presets.hpp"
#include "wasm/play/session.hpp"
#include "wasm/position_bytes.hpp"

namespace sapper::wasm {
namespace {

Result<Json> hand_over(Result<Layout> layout, std::optional<Origin> origin, Fields& fields) {
  const std::int64_t time_ms = fields.integer("time_ms");
  if (!layout) fields.fail(layout.error());
  if (!fields.status()) return fields.result(Json());
  if (auto set = session().set_layout(std::move(*layout), origin, time_ms); !set) fields.fail(set.error());
  return fields.result(Json());
}

Result<Json> begin_game(Result<Replay> replay) {
  if (!replay) return std::unexpected(replay.error());
  start_session(std::move(*replay));
  return Json();
}

}  // namespace

SAPPER_CALL(presets) {
  Json list = Json::array();
  for (const Preset& preset : presets) {
    Json& entry = list.emplace_back(preset.board);
    entry["name"] = preset.name;
    entry["rules"] = preset.rules;
  }
  return list;
}

SAPPER_CALL(parse_board) { return fields.result(Json(fields.take(parse_board(fields.text("text"))))); }

SAPPER_CALL(new_game) {
  Replay replay = read_replay_header(fields);
  replay.origin.reset();
  // A corner leaves the most room for mines: what cannot be dealt from there cannot be dealt at all.
  if (auto possible = check(replay.deal_request(0, {0, 0})); !possible) fields.fail(possible.error());
  return begin_game(fields.result(std::move(replay)));
}

SAPPER_CALL(load_game) { return begin_game(read_replay_file(bytes_in())); }

SAPPER_CALL(retry) {
  Replay replay = session().replay();
  if (fields.has("controls")) {
    Fields controls = fields.object("controls");
    replay.controls = {controls.flag("question_marks"), controls.name<ChordStyle>("chord")};
  }
  replay.events.clear();
  replay.aids = {.retry = replay.layout != nullptr};
  replay.stated_time_ms.reset();
  return begin_game(fields.result(std::move(replay)));
}

SAPPER_CALL(save_game) {
  bytes_out(write_replay_file(session().replay()));
  return Json();
}

SAPPER_CALL(header) { return replay_header_json(session().replay()); }

SAPPER_CALL(set_details) {
  Json header = replay_header_json(session().replay());
  if (fields.has("player")) header.erase("player_bytes");
  for (const char* key : {"player", "program", "played_at_ms", "aids"}) {
    if (const Json* value = fields.find(key)) header[key].merge_patch(*value);
  }
  Fields merged(header);
  const Replay details = read_replay_header(merged);
  if (merged.status()) session().set_details(details);
  return merged.result(Json());
}

SAPPER_CALL(deal) {
  const Origin origin{fields.seed("seed"), fields.cell("first")};
  if (!fields.status()) return fields.result(Json());
  return hand_over(deal(session().replay().deal_request(origin.seed, origin.first)), origin, fields);
}

SAPPER_CALL(set_layout) {
  std::vector<std::string> rows;
  for (const auto row : std::views::split(bytes_in(), '\n')) rows.emplace_back(row.begin(), row.end());
  Fields origin = fields.object("origin");
  return hand_over(Layout::from_rows(rows),
                   fields.has("origin") ? std::optional(read_origin(origin)) : std::nullopt, fields);
}

SAPPER_CALL(cancel_first_click) {
  session().cancel_first_click();
  return Json();
}

SAPPER_CALL(undo) { return Json(session().undo()); }

SAPPER_CALL(branch) {
  session().branch();
  return Json();
}

SAPPER_CALL(bbbv) {
  const Game& game = session().playback().game();
  return game.layout() != nullptr ? Json(bbbv_under(game.rules(), *game.layout())) : Json();
}

SAPPER_CALL(position) {
  const auto edge = [&](const char* key) {
    return fields.integer_in(key, -Size::max_side, 2 * Size::max_side);
  };
  const Rect window{edge("left"), edge("top"), edge("right"), edge("bottom")};
  return fields.result(send_position(session().playback().game().position(window)));
}

}  // namespace sapper::wasm
