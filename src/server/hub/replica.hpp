#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/hub/clocks.hpp"
#include "server/hub/options.hpp"
#include "server/rooms/audience.hpp"
#include "server/storage/rooms.hpp"

namespace sapper::server {

struct LiveRoom {
  Room room;
  /// The state that it was read from holds the batches up to this one.
  std::int64_t read_at_batch = 0;
  /// The first batch that this server has not saved it after, and when that was applied.
  std::optional<std::int64_t> unsaved_batch;
  std::int64_t unsaved_since_ms = 0;
  std::int64_t used_ms = 0;

  Audience audience;
  RoomClock clock;
  /// By `steady_ms`.
  std::int64_t briefed_ms = 0;
  /// By the room's clock.
  std::int64_t vouched_ms = 0;
  /// Another server may not know what the room's clock says.
  bool owes_tick = false;
};

std::int64_t expiry_of(const Room& room, const RoomOptions& options);

/// This server's copy of the rooms that are in use. An event takes effect only once it is in the database's
/// journal, which gives all servers one order and makes whatever a player has been told outlive a crash.
/// Its `now_ms` is a `CautiousDate`. For one thread. Calls throw `DatabaseError`, and may be made again.
class Replica {
 public:
  struct Observers {
    std::function<void(LiveRoom&, const RoomEvent&, const Result<void>&)> applied;
    /// The room is about to go from memory, with its audience.
    std::function<void(LiveRoom&)> forgotten;
  };

  Replica(DatabaseLocation location, RoomOptions options, std::string name, Observers observers)
      : database_(std::move(location)),
        options_(options),
        name_(std::move(name)),
        observers_(std::move(observers)) {}

  /// Null if there is no such room, or no longer. It is as fresh as the last `sync`.
  LiveRoom* find(const std::string& code, std::int64_t now_ms);
  std::unordered_map<std::string, LiveRoom>& rooms() { return rooms_; }

  void post(const std::string& code, RoomEvent event) { posted_.emplace_back(code, std::move(event)); }
  std::size_t backlog() const { return posted_.size(); }

  /// Applies what other servers have written.
  void catch_up(std::int64_t now_ms);
  /// If there is anything to write: catches up, writes what was posted and applies it. Also saves a few
  /// rooms, so that the journal stays short. `date_ms` is the system clock's.
  void commit(std::int64_t now_ms, std::int64_t date_ms);
  /// Lets go of rooms that have expired, and of saved ones that nobody here is in.
  void forget_idle(std::int64_t now_ms);
  void delete_expired(std::int64_t now_ms);

 private:
  LiveRoom* load(const std::string& code, std::int64_t now_ms);
  void replay(const Batch& batch, std::int64_t now_ms);
  void apply(LiveRoom& live, RoomEvent& event, const Batch& batch, std::int64_t now_ms) const;
  std::vector<std::string> rooms_to_save(std::int64_t now_ms) const;
  void save(const std::string& code, const LiveRoom& live);
  void shorten_journal(std::int64_t now_ms);

  Database database_;
  RoomOptions options_;
  std::string name_;
  Observers observers_;
  /// Holds every room that has events after its saved state.
  std::unordered_map<std::string, LiveRoom> rooms_;
  std::vector<std::pair<std::string, RoomEvent>> posted_;
  std::int64_t last_batch_ = 0;
  std::int64_t shortened_ms_ = 0;
};

}  // namespace sapper::server
