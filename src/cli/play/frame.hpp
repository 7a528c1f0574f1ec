#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/play/board_view.hpp"

// What every screen of the game is made of.

namespace sapper::cli {

/// The words around a board.
struct Frame {
  int mines_left = 0;
  std::string title;
  std::string clock;
  /// The likeliest keys, most useful first, parted by two spaces. Those that do not fit are left out.
  std::string keys;
  /// From 0 to 1: a bar under the board.
  std::optional<double> progress;
};

/// An empty picture hides the board.
void show_board(Screen& screen, BoardView& view, const BoardPicture& picture, const Frame& frame,
                const Note& note);

struct Listing {
  std::string title;
  std::vector<std::string> rows;
  std::string keys;
  std::string remark;
};

/// Lets the player move among the rows, and returns the first key that does anything else. A click on a row
/// is Enter.
int browse(Screen& screen, const Listing& listing, int& row);

/// Shows rows that are only to be read, until a key is pressed that does not scroll.
void show_rows(Screen& screen, std::string title, std::vector<std::string> rows);

/// Empty if the player calls it off.
std::optional<std::string> ask_for_text(Screen& screen, const std::string& question);

/// For the engine's long work. After a moment it shows how far that is, and lets Escape call it off.
std::function<bool(double)> waiting(Screen& screen, std::string label);

}  // namespace sapper::cli
