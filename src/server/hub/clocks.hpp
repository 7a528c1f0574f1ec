#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>

// The system clock can be stepped, and a server can be held up. Rooms must feel neither.

namespace sapper::server {

inline std::int64_t steady_ms() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count();
}

/// The time in which the hub has been serving. It stands while the process is suspended, or the database
/// fails. Moments are those of `steady_ms`.
class ServedTime {
 public:
  /// The hub never waits longer than this by its own choice.
  static constexpr std::int64_t longest_turn_ms = 1'000;

  explicit ServedTime(std::int64_t moment) : before_{moment}, latest_{moment} {}

  void begin_turn(std::int64_t moment, bool serving) {
    before_ = latest_;
    latest_ = {moment, at(moment), serving};
  }

  /// For a moment in this turn, or in the one before.
  std::int64_t at(std::int64_t moment) const {
    const Turn& turn = moment < latest_.moment ? before_ : latest_;
    return turn.served_ms +
           std::clamp<std::int64_t>(moment - turn.moment, 0, turn.serving ? longest_turn_ms : 0);
  }

 private:
  struct Turn {
    std::int64_t moment = 0;
    std::int64_t served_ms = 0;
    bool serving = true;
  };

  Turn before_;
  Turn latest_;
};

/// One server's reading of a room's own clock. It goes on from the room's latest event, so a stop takes no
/// time, and servers that share the room agree whatever their own clocks say.
class RoomClock {
 public:
  /// How far the room's clock is ahead of the `ServedTime`, given the present value of each.
  std::int64_t lead_ms(std::int64_t room_ms, std::int64_t served_ms) {
    const std::int64_t lead = std::max(lead_ms_.value_or(room_ms - served_ms), room_ms - served_ms);
    return lead_ms_.emplace(lead);
  }

 private:
  std::optional<std::int64_t> lead_ms_;
};

/// The date by which rooms expire. What is deleted cannot come back, so it follows a step of the system clock
/// ahead only once that has lasted.
class CautiousDate {
 public:
  static constexpr std::int64_t doubt_ms = 600'000;

  CautiousDate(std::int64_t system_ms, std::int64_t moment) : lead_ms_(system_ms - moment), agreed_(moment) {}

  std::int64_t read(std::int64_t system_ms, std::int64_t moment) {
    constexpr std::int64_t drift_ms = 1'000;
    if (system_ms - moment < lead_ms_ + drift_ms || moment - agreed_ >= doubt_ms) *this = {system_ms, moment};
    return moment + lead_ms_;
  }

 private:
  std::int64_t lead_ms_;
  std::int64_t agreed_;
};

}  // namespace sapper::server
