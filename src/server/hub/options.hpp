#pragma once

namespace sapper::server {

/// The two limits on numbers count a room by its `RoomSettings::weight`.
struct RoomOptions {
  /// In the database; 0 turns rooms off.
  int max_rooms = 10'000;
  /// New rooms an hour from one address; 0 is no limit.
  int room_rate = 300;
  /// A room in which nobody does anything expires after this.
  int idle_seconds = 24 * 60 * 60;
};

}  // namespace sapper::server
