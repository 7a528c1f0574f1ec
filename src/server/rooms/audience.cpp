#include "server/rooms/audience.hpp"

#include <algorithm>

#include "server/crypto.hpp"
#include "server/rooms/views.hpp"

namespace sapper::server {
namespace {

using SharedText = std::shared_ptr<const std::string>;

/// `json` may hold further fields.
SharedText message_of(const auto& message, Json json = Json::object()) {
  FieldWriter field{.object = std::move(json)};
  field("type", message.type);
  field.merge(message);
  return std::make_shared<const std::string>(to_text(field.object));
}

/// An update leaves out a list that would be empty.
template <class Item>
void add_to(std::optional<std::vector<Item>>& list, Item item) {
  (list ? *list : list.emplace()).push_back(std::move(item));
}

/// As if all of the room were new.
News everything_in(const Room& room) {
  News news{.room = true};
  for (int seat = 0; seat < std::ssize(room.roster().members); ++seat) news.members.insert(seat);
  news.parts = news.members;
  return news;
}

SharedText update_message(const Room& room, const News& news, std::int64_t now_ms) {
  Update update;
  if (news.room) {
    update.room = room_view(room);
    update.now_ms = now_ms;
  }
  for (const int seat : news.members) add_to(update.members, member_view(room, seat));
  if (update.members) update.stand_in = room.roster().stand_in();
  for (const int seat : news.parts) {
    const Entrant* entrant = room.round() ? room.round()->entrant(seat) : nullptr;
    if (entrant != nullptr) add_to(update.parts, {entrant->part});
  }
  // A new board's image has these in it.
  if (!news.moves.empty() && !news.board) update.moves = news.moves;
  for (const auto& [seat, cell] : news.cursors) add_to(update.cursors, {seat, cell});
  return message_of(update);
}

SharedText board_message(const Round& round, const MatchBoard& board) {
  RoundBoard message{round.number(), board.image()};
  for (const Entrant& entrant : round.entrants()) {
    message.taken.resize(std::max<std::size_t>(message.taken.size(), entrant.part.seat + 1));
    message.taken[entrant.part.seat] = entrant.part.taken;
  }
  return message_of(message);
}

/// Null if the seat may see none. `common` keeps a shared board's message for the next caller.
SharedText board_for(const Room& room, std::optional<int> seat, SharedText& common) {
  const std::optional<Round>& round = room.round();
  if (!round || !round->begun()) return nullptr;
  if (!round->settings().racing()) {
    if (!common) common = board_message(*round, round->common());
    return common;
  }
  const Entrant* racer = seat ? round->entrant(*seat) : nullptr;
  return racer != nullptr && racer->board ? board_message(*round, *racer->board) : nullptr;
}

}  // namespace

SharedText refusal_message(const Error& error, bool fatal) {
  return message_of(RoomRefusal{error.code, error.message, fatal}, error);
}

SharedText pong_message(std::int64_t now_ms) { return message_of(Pong{now_ms}); }

std::string watchers_pass(const Room& room) { return digest("watching " + room.host_hash()); }

void Audience::admit(ConnectionId connection, std::optional<int> seat, bool host) {
  dismiss(connection);
  listeners_.push_back({connection, seat, host});
  has_newcomers_ = true;
}

void Audience::dismiss(ConnectionId connection) {
  std::erase_if(listeners_, [&](const Listener& listener) { return listener.connection == connection; });
}

std::vector<ConnectionId> Audience::connections() const {
  std::vector<ConnectionId> connections(listeners_.size());
  std::ranges::transform(listeners_, connections.begin(), &Listener::connection);
  return connections;
}

void Audience::see_out(const Roster& roster, std::vector<Letter>& letters) {
  std::erase_if(listeners_, [&](const Listener& listener) {
    if (!listener.seat || roster.seat_of(listener.connection)) return false;
    const Member& member = roster.members[*listener.seat];
    const Error cause = member.removed
                            ? removed_error()
                            : Error{"seat-moved", "You are now in this room in another tab or window."};
    if (!member.left) letters.push_back({listener.connection, refusal_message(cause, true)});
    letters.push_back({listener.connection, nullptr});
    return true;
  });
}

std::vector<Letter> Audience::brief(Room& room, std::int64_t now_ms) {
  const bool has_news = room.has_news();
  const News news = room.take_news();
  std::vector<Letter> letters;
  if (!news.members.empty()) see_out(room.roster(), letters);
  if (listeners_.empty()) return letters;
  const SharedText update = has_news ? update_message(room, news, now_ms) : nullptr;
  const SharedText whole =
      std::exchange(has_newcomers_, false) ? update_message(room, everything_in(room), now_ms) : nullptr;
  SharedText common_board;
  for (Listener& listener : listeners_) {
    const auto tell = [&](SharedText text) {
      if (text) letters.push_back({listener.connection, std::move(text)});
    };
    const bool is_new = !std::exchange(listener.welcomed, true);
    if (is_new)
      tell(message_of(Welcome{listener.seat, listener.host, only_if(!listener.seat, watchers_pass(room))}));
    tell(is_new ? whole : update);
    if (is_new || news.board) tell(board_for(room, listener.seat, common_board));
  }
  return letters;
}

}  // namespace sapper::server
