#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/play/palette.hpp"
#include "sapper/board/geometry.hpp"

namespace sapper::cli {

enum class Mark { safe, mined, clue, pointed, guess };

/// What is said under the board, and the cells that it speaks of.
struct Note {
  /// Stands out, on a line of its own.
  std::string headline;
  /// A line feed begins a new line.
  std::string text;
  Ink tone = Ink::plain;
  std::map<Cell, Mark> marks;
  /// Where the cursor should go.
  std::optional<Cell> focus;

  void mark(const std::vector<Cell>& cells, Mark as) {
    for (const Cell cell : cells) marks[cell] = as;
  }
};

/// Notes that are shown one at a time, as the stages of a hint are.
class Notes {
 public:
  Notes() = default;
  explicit Notes(std::vector<Note> notes) : notes_(std::move(notes)) {}

  bool empty() const { return notes_.empty(); }
  const Note& shown() const { return notes_[at_]; }
  /// After the last comes the first again.
  void turn() { at_ = (at_ + 1) % notes_.size(); }

 private:
  std::vector<Note> notes_;
  std::size_t at_ = 0;
};

}  // namespace sapper::cli
