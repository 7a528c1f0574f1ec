#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "json/json.hpp"
#include "sapper/board/position.hpp"
#include "sapper/formats/diagram.hpp"
#include "sapper/formats/format.hpp"
#include "sapper/formats/recording.hpp"

// Any file that Sapper reads or writes. docs/formats.md lists them.

namespace sapper {

enum class Content { replay, board, position };

constexpr auto names_of(Content /*tag*/) { return std::array{"replay", "board", "position"}; }

struct GameFile {
  Format format = Format::sapper;
  /// A board is a replay with a layout and no events.
  Recording recording;
  /// For a board: the cell that is open at the start.
  std::optional<Cell> start;
  /// Set for a position, which has no recording.
  std::optional<Position> position;
  /// For a diagram: how it was read, and how many more the text holds.
  Notation notation;
  std::int64_t others = 0;

  Content content() const {
    if (position) return Content::position;
    return recording.replay.events.empty() ? Content::board : Content::replay;
  }
};

/// The name's extension says what to try first; a misnamed file is still read. A replay or a board that is
/// returned has a layout.
Result<GameFile> read_game_file(std::string_view bytes, std::string_view name);

GameFile game_file_of(Diagram diagram);
/// What the player sees at the end of a replay, or after a board's first click.
Position last_position(const GameFile& file);

/// A game becomes its board in MBF, and its last position in `.mine`.
Result<std::string> write_game_file(const GameFile& file, Format format);
bool can_write(Format format);

/// "classic", "no-guess", or another program's mode.
std::string_view shown_mode(const Replay& replay);

/// The format, the board and every metric that applies; not the layout or the player's name.
Json describe(const GameFile& file);

}  // namespace sapper
