#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "sapper/game/mouse.hpp"
#include "sapper/game/replay.hpp"

namespace sapper {

struct ClickCounts {
  int left = 0;
  int right = 0;
  int chord = 0;

  int total() const { return left + right + chord; }

  bool operator==(const ClickCounts&) const = default;
};

/// What one event did.
struct Outcome {
  std::optional<Click> click;
  bool changed_board = false;
};

/// Makes a game's state out of its events. Live play and every reader of a replay go through this.
/// A copy is a snapshot that can be played on from.
class Playback {
 public:
  /// Stands before the first event. Keeps no reference to the replay.
  explicit Playback(const Replay& replay);

  /// Events after the end of the game are ignored.
  Outcome apply(const Event& event);
  /// The click that `event` would make if it came next.
  std::optional<Click> would_click(const Event& event) const;
  /// The cell that it would open by a left click.
  std::optional<Cell> would_open(const Event& event) const;

  const Game& game() const { return game_; }
  /// For handing over the layout, slicing spreads and taking changes; actions go through `apply`.
  Game& game() { return game_; }
  const Mouse& mouse() const { return mouse_; }
  bool question_marks() const { return question_marks_; }

  /// The time of the event that first opened a cell.
  std::optional<std::int64_t> started_ms() const { return started_ms_; }
  /// The game clock at the latest event, which after the end is the deciding one.
  std::int64_t time_ms() const { return started_ms_ ? latest_ms_ - *started_ms_ : 0; }

  const ClickCounts& clicks() const { return clicks_; }
  /// Left clicks that opened a safe cell, right clicks that flagged a mine for the first time, and chords
  /// that opened anything.
  ClickCounts effective_clicks() const;
  /// No flag has been placed at any time.
  bool flagless() const { return ever_flagged_.empty(); }

 private:
  bool perform(ClickKind kind, Cell cell);

  Game game_;
  Mouse mouse_;
  int cell_px_;
  bool question_marks_;
  std::optional<std::int64_t> started_ms_;
  std::int64_t latest_ms_ = 0;
  ClickCounts clicks_;
  int effective_lefts_ = 0;
  int effective_rights_ = 0;
  int effective_chords_ = 0;
  std::set<int> ever_flagged_;
  std::vector<Cell> flagged_before_deal_;
};

/// Plays all of a replay's events.
Playback play(const Replay& replay);

}  // namespace sapper
