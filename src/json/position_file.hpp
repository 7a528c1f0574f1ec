#pragma once

#include <functional>

#include "json/game_file.hpp"
#include "sapper/formats/diagram.hpp"

// The one reader of positions, for the program and the page alike.

namespace sapper {

struct FoundPosition {
  Position position;
  Notation notation;
  /// A board gives what its first click opens, and a replay its last position.
  Content source = Content::position;
  /// Set by a caller that reads pictures too.
  bool from_picture = false;
};

using UseFoundPosition = std::function<void(Result<FoundPosition>)>;

/// Finds the positions in a file of any format. Calls `use` at least once; a bad one does not stop the rest.
/// `told.mines` is refused if the file states another count.
void find_positions(std::string_view bytes, std::string_view name, const Told& told,
                    const UseFoundPosition& use);

Result<FoundPosition> position_in(Result<Diagram> diagram);

/// How it was read, in a sentence; nothing if it was a position in Sapper's own notation.
std::string how_read(const FoundPosition& found);

}  // namespace sapper
