// Files in and out.

#include "json/game_file.hpp"
#include "json/replay_file.hpp"
#include "sapper/formats/fingerprint.hpp"
#include "wasm/position_bytes.hpp"

namespace sapper::wasm {

SAPPER_CALL(import_file) {
  const auto file = read_game_file(bytes_in(), fields.text("name", ""));
  if (!file) return std::unexpected(file.error());
  Json json = describe(*file);
  if (file->position) {
    send_position(*file->position);
  } else {
    const Replay& replay = file->recording.replay;
    json["header"] = replay_header_json(replay);
    json["fingerprint"] = fingerprint(replay);
    bytes_out(write_replay_file(replay));
  }
  return fields.result(std::move(json));
}

SAPPER_CALL(export_file) {
  const auto format = fields.name<Format>("format");
  GameFile file = fields.take(read_game_file(bytes_in(), ".sapper"));
  Replay& replay = file.recording.replay;
  if (fields.has("player")) replay.player = {fields.text("player")};
  if (fields.has("trail") && !fields.flag("trail")) {
    // The last event stays, because an unfinished game's clock stops there.
    const auto last = replay.events.end() - (replay.events.empty() ? 0 : 1);
    const auto is_move = [](const Event& event) { return event.kind == EventKind::move; };
    replay.events.erase(std::remove_if(replay.events.begin(), last, is_move), last);
  }
  if (fields.status()) bytes_out(fields.take(write_game_file(file, format)));
  return fields.result(Json::object());
}

}  // namespace sapper::wasm
