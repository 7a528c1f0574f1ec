#pragma once

#include <algorithm>

#include "api/position.hpp"
#include "api/study/review.hpp"
#include "json/game_file.hpp"

// Files in and out.

namespace sapper::api {

struct FileRequest {
  Bytes file;
  /// Its extension says which format to try first.
  std::optional<std::string> name;
};
SAPPER_SHAPE(FileRequest, file, name)

/// A replay, or a board, which is a replay without events.
struct Imported {
  GameFile file;
  Metrics metrics;
};

void shape_of(auto& field, Of<Imported> auto& game) {
  const Replay& replay = game.file.recording.replay;
  field("format", game.file.format);
  field("kind", game.file.content());
  field("replay", [&] { return Bytes{write_replay_file(replay)}; });
  field("header", Header{&replay});
  field("mode", shown_mode(replay));
  field("start_col_row", game.file.start);
  field.merge(game.metrics);
}

/// One of the two is set.
struct ImportedFile {
  std::optional<Imported> game;
  std::optional<Position> position;
};
SAPPER_SHAPE(ImportedFile, game, position)

inline Result<ImportedFile> import_file_call(const FileRequest& request) {
  auto file = read_game_file(request.file.text, request.name.value_or(""));
  if (!file) return std::unexpected(file.error());
  if (file->position) return ImportedFile{.position = std::move(file->position)};
  Metrics metrics = metrics_of(file->recording.replay);
  return ImportedFile{Imported{std::move(*file), std::move(metrics)}};
}

struct ExportRequest {
  /// A `.sapper` file.
  Bytes replay;
  Format format = Format::sapper;
  std::optional<std::string> player;
  /// False leaves out the pointer's moves between clicks.
  std::optional<bool> trail;
};
SAPPER_SHAPE(ExportRequest, replay, format, player, trail)

inline Result<Bytes> export_file_call(const ExportRequest& request) {
  auto file = read_game_file(request.replay.text, ".sapper");
  if (!file) return std::unexpected(file.error());
  Replay& replay = file->recording.replay;
  if (request.player) replay.player = {*request.player};
  if (!request.trail.value_or(true)) {
    // The last event stays, because an unfinished game's clock stops there.
    const auto last = replay.events.end() - (replay.events.empty() ? 0 : 1);
    const auto is_move = [](const Event& event) { return event.kind == EventKind::move; };
    replay.events.erase(std::remove_if(replay.events.begin(), last, is_move), last);
  }
  auto written = write_game_file(*file, request.format);
  if (!written) return std::unexpected(written.error());
  return Bytes{std::move(*written)};
}

}  // namespace sapper::api
