#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "sapper/game/comforts.hpp"

namespace sapper {

/// What a tap or a key asks for. On an open cell both chord.
enum class Action { dig, flag };

/// The covered cells that `event` would open by itself if it came next, in reading order.
std::vector<Cell> cells_to_open(const Playback& playback, const Event& event);

/// A game being played or watched. Input is only recorded; `work()` then plays it, in slices if need be. So
/// no click is lost while a board is being dealt or a huge spread runs.
class Session {
 public:
  /// A new game if the replay has no events, otherwise a resumed one.
  explicit Session(Replay replay);

  /// Sees each new event just before it is played, and may give both the replay and its game another layout.
  using Umpire = void (*)(Replay& replay, Playback& playback, std::size_t event);
  /// Play under a guess rule needs one: `umpire_event`. Events that were played before are never ruled on
  /// again.
  void set_umpire(Umpire umpire) { umpire_ = umpire; }

  /// Times earlier than the last event's are raised to it.
  void pointer(Event event);
  void act(Action action, Cell cell, std::int64_t time_ms);
  /// For a lost focus: lets go of every button without acting on a cell.
  void release_buttons(std::int64_t time_ms);
  void set_question_marks(bool on, std::int64_t time_ms);

  /// Plays recorded input for about `cells` cells' worth of work. True if it should be called again.
  bool work(std::int64_t cells = std::numeric_limits<std::int64_t>::max());

  /// The first cell, while its click waits for `set_layout` or `cancel_first_click`. Later, a cell whose
  /// click waits for `set_stand_in`.
  std::optional<Cell> awaited_cell() const;
  /// The clock starts at `time_ms` if a click was waiting, so the wait costs the player nothing.
  Result<void> set_layout(Layout layout, std::optional<Origin> origin, std::int64_t time_ms);
  void cancel_first_click();
  /// For a game whose mines are kept elsewhere (umpire/known.hpp). A click now waits if it opens a cell
  /// outside `safe`; without that, none does. A `layout` takes the place of the last, and must agree with
  /// what is open. Input that waits is put off until `time_ms`, if it is earlier.
  Result<void> set_stand_in(std::optional<Layout> layout, std::optional<BitGrid> safe,
                            std::int64_t time_ms = 0);

  /// Takes back the click that lost the game.
  bool undo();
  /// For watching: `work()` now leads to the state after the first `events` events.
  void seek(std::size_t events);
  /// Drops the events after the point sought, so that play goes on from there.
  void branch();

  const Replay& replay() const { return replay_; }
  const Playback& playback() const { return *playback_; }
  /// For showing a game that is played by other means than this session's events.
  void show(const Game& game) { playback_->game() = game; }
  std::size_t events_played() const { return played_; }
  /// The record has reached `Replay::max_events`, and takes no more input.
  bool full() const { return replay_.events.size() >= Replay::max_events; }
  /// Copies what has no bearing on play: the aids, the player, the program and the date.
  void set_details(const Replay& from);
  void set_device(Device device) { replay_.device = device; }
  Rect take_changes();

 private:
  std::size_t target() const { return seek_limit_.value_or(replay_.events.size()); }
  bool worth_recording(const Event& move) const;
  void record(Event event);
  void put_off_waiting_input(std::int64_t time_ms);
  void restart();
  void take_back(std::size_t release);
  void keep_events(std::size_t count);

  Replay replay_;
  // Optional so that a restart frees the old board before it makes the new one.
  std::optional<Playback> playback_;
  std::size_t played_ = 0;
  std::optional<std::size_t> seek_limit_;
  bool restarted_ = false;
  Umpire umpire_ = nullptr;
  /// The events whose outcome is settled.
  std::size_t ruled_ = 0;
  Comforts comforts_;
  /// While the layout is a stand-in: the cells at which it can be trusted.
  std::optional<BitGrid> told_safe_;
};

}  // namespace sapper
