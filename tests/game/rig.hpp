#pragma once

#include <sstream>
#include <string>

#include "sapper/game/session.hpp"
#include "support/layouts.hpp"

namespace sapper::test {

/// A session with a hand on its mouse.
struct Rig {
  explicit Rig(Replay replay) : session(std::move(replay)) {}
  explicit Rig(const std::vector<std::string>& rows, ChordStyle style = ChordStyle::none)
      : Rig(replay_on(layout_from(rows), {.chord = style})) {}

  /// Sends events such as "lc lr" on a cell, 10 ms apart.
  Rig& at(Cell cell, const std::string& kinds) {
    std::istringstream words(kinds);
    for (std::string word; words >> word;) {
      session.pointer({now += 10, from_name<EventKind>(word).value(), cell.col * 16 + 8, cell.row * 16 + 8});
      session.work();
    }
    return *this;
  }

  const Playback& playback() const { return session.playback(); }
  const Game& game() const { return playback().game(); }
  std::string row(int index = 0) const { return game().position().rows()[index]; }
  Rect pressed() const { return playback().mouse().pressed(game()); }

  Session session;
  std::int64_t now = 0;
};

inline constexpr Cell frame{-1, 0};

}  // namespace sapper::test
