#pragma once

#include "sapper/solver/hint.hpp"

// A huge board is studied a window at a time.

namespace sapper {

/// A part of a position without unknowns. The numbers that have a neighbour outside it are muted.
Position window_of(const Position& position, Rect window);

struct WindowHint {
  /// In the window's own cells.
  Hint hint;
  Rect window;
};

/// Follows the frontier outwards from `near` until a window has a safe cell. If none has, tells of the
/// nearest one that is not finished. The budget is for each window.
WindowHint search_windows(const Position& position, Cell near, Budget budget);

}  // namespace sapper
