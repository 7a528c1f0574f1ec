#pragma once

#include <optional>
#include <set>
#include <vector>

#include "server/ranking/player_name.hpp"
#include "server/rooms/events.hpp"

namespace sapper::server {

struct Member {
  std::string name;
  std::string token_hash;
  bool host = false;
  /// The strong player.
  bool rival = false;
  /// Or else only watching.
  bool playing = true;
  bool removed = false;
  /// They are away on purpose.
  bool left = false;
  /// A result or a board names this seat, so it cannot pass to another.
  bool has_played = false;
  /// The latest to have joined with the token; 0 once it has left.
  ConnectionId connection = 0;
  bool away = false;
  /// When they were last heard of or, if away, when that was noticed.
  std::int64_t seen_ms = 0;
  /// Worked out from the name when it is first needed.
  std::optional<Likeness> likeness;

  bool present() const { return !removed && !away; }
};
SAPPER_SHAPE(Member, name, token_hash, host, rival, playing, removed, left, has_played, connection, away,
             seen_ms)

/// Who is in a room. A seat is an index into `members`.
struct Roster {
  /// At once.
  static constexpr int max_players = 200;
  /// Those who have ever played in the room.
  static constexpr int max_seats = 5'000;
  /// Servers vouch for their connections this often. One that has died cannot say that they are gone.
  static constexpr std::int64_t heartbeat_ms = 10'000;

  std::vector<Member> members;
  bool locked = false;
  /// The seats that look different since this was last emptied.
  std::set<int> changed;

  std::optional<int> seat_of(ConnectionId connection) const;
  /// Who may start rounds while no host is there: the first seat that is.
  std::optional<int> stand_in() const;
  std::optional<int> seat_with(const std::string& token_hash) const;
  /// Nobody is there but the strong player.
  bool deserted() const;

  Result<int> join(const events::Join& join, const RoomEvent& event);
  void hear_from(int seat, std::int64_t now_ms);
  void leave(int seat, std::int64_t now_ms);
  void quit(int seat, std::int64_t now_ms);
  void notice_absences(std::int64_t now_ms);
  /// Gives the strong player a seat, or takes it away.
  void seat_rival(bool wanted);
  /// For changing a member.
  Member& edit(int seat);

 private:
  Result<int> seat_newcomer(const events::Join& join, bool by_host);
  /// A guest gets none beyond `max_seats`.
  std::optional<int> free_seat(bool for_guest);
};
SAPPER_SHAPE(Roster, members, locked)

Error locked_error();
Error removed_error();
Error full_error();

}  // namespace sapper::server
