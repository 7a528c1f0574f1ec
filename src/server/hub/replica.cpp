#include "server/hub/replica.hpp"

#include <algorithm>
#include <cstdio>

namespace sapper::server {
namespace {

constexpr std::int64_t shared_board_lifetimes = 30;
constexpr std::int64_t save_after_ms = 5'000;
/// A large board takes longer to write, so it is written less often.
constexpr std::int64_t save_after_ms_per_weight = 250;
/// Everyone's moves wait for these.
constexpr std::size_t saves_per_batch = 1;
constexpr std::int64_t shorten_every_ms = 500;
/// A server that falls further behind must read its rooms anew.
constexpr std::int64_t journal_kept_ms = 10'000;
constexpr std::int64_t forget_after_ms = 60'000;
/// The stored expiry lags behind the true one until the room is next saved.
constexpr std::int64_t expiry_margin_ms = 60'000;

/// Calls `visit(code, event)` for each line.
void for_each_line(std::string_view lines, const auto& visit) {
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    const std::size_t space = line.find(' ');
    visit(std::string(line.substr(0, space)), line.substr(space + 1));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  }
}

/// One damaged room must not stop the others.
void report_damage(const Error& error) {
  std::fprintf(stderr, "sapper: Something stored of a room is passed over: %s\n", error.message.c_str());
}

}  // namespace

std::int64_t expiry_of(const Room& room, const RoomOptions& options) {
  const std::int64_t lifetimes = room.worth_keeping() ? shared_board_lifetimes : 1;
  return room.active_ms() + lifetimes * options.idle_seconds * 1000;
}

LiveRoom* Replica::find(const std::string& code, std::int64_t now_ms) {
  LiveRoom* const live = load(code, now_ms);
  if (live == nullptr || expiry_of(live->room, options_) <= now_ms) return nullptr;
  live->used_ms = now_ms;
  return live;
}

LiveRoom* Replica::load(const std::string& code, std::int64_t now_ms) {
  if (const auto found = rooms_.find(code); found != rooms_.end()) return &found->second;
  const auto stored = find_room(database_, code);
  if (!stored) return nullptr;
  auto room = Room::restore(stored->state);
  if (!room) {
    report_damage(room.error());
    return nullptr;
  }
  LiveRoom live{.room = std::move(*room), .read_at_batch = stored->batch, .used_ms = now_ms};
  return &rooms_.emplace(code, std::move(live)).first->second;
}

void Replica::catch_up(std::int64_t now_ms) {
  for (const Batch& batch : batches_after(database_, last_batch_)) {
    // What has been pruned is in the saved states, and what is in memory lacks it.
    if (batch.id != last_batch_ + 1) {
      for (auto& [code, live] : rooms_) observers_.forgotten(live);
      rooms_.clear();
    }
    replay(batch, now_ms);
    last_batch_ = batch.id;
  }
}

void Replica::replay(const Batch& batch, std::int64_t now_ms) {
  // All that can fail comes first, so that no batch is half applied.
  for_each_line(batch.events,
                [&](const std::string& code, std::string_view /*line*/) { load(code, now_ms); });
  for_each_line(batch.events, [&](const std::string& code, std::string_view line) {
    const auto found = rooms_.find(code);
    if (found == rooms_.end() || batch.id <= found->second.read_at_batch) return;
    auto event = read_event(line);
    event ? apply(found->second, *event, batch, now_ms) : report_damage(event.error());
  });
}

void Replica::apply(LiveRoom& live, RoomEvent& event, const Batch& batch, std::int64_t now_ms) const {
  event.date_ms = batch.written_ms;
  if (!live.unsaved_batch) {
    live.unsaved_batch = batch.id;
    live.unsaved_since_ms = now_ms;
  }
  observers_.applied(live, event, live.room.apply(event));
}

void Replica::commit(std::int64_t now_ms, std::int64_t date_ms) {
  if (posted_.empty() && rooms_to_save(now_ms).empty()) return;
  Batch batch{.written_ms = date_ms};
  for (const auto& [code, event] : posted_)
    batch.events.append(code).append(" ").append(write_event(event)) += '\n';
  std::vector<std::string> saved;
  database_.write([&] {
    catch_up(now_ms);
    for (const auto& [code, event] : posted_) load(code, now_ms);
    shorten_journal(now_ms);
    saved = rooms_to_save(now_ms);
    for (const std::string& code : saved) save(code, rooms_.at(code));
    batch.id = last_batch_ + 1;
    if (!posted_.empty()) add_batch(database_, batch, name_);
  });
  for (const std::string& code : saved) {
    rooms_.at(code).unsaved_batch.reset();
    rooms_.at(code).room.fresh_replays.clear();
  }
  if (!posted_.empty()) last_batch_ = batch.id;
  for (auto& [code, event] : std::exchange(posted_, {})) {
    if (const auto found = rooms_.find(code); found != rooms_.end())
      apply(found->second, event, batch, now_ms);
  }
}

std::vector<std::string> Replica::rooms_to_save(std::int64_t now_ms) const {
  std::vector<std::pair<std::int64_t, std::string>> due;
  for (const auto& [code, live] : rooms_) {
    const std::int64_t due_ms =
        live.unsaved_since_ms + save_after_ms + save_after_ms_per_weight * live.room.settings().weight();
    if (live.unsaved_batch && due_ms <= now_ms) due.emplace_back(due_ms, code);
  }
  std::ranges::sort(due);
  // One at a time is enough for some hundreds of rooms. With more, the share keeps the queue from growing.
  due.resize(std::min(due.size(), saves_per_batch + due.size() / 100));
  std::vector<std::string> codes(due.size());
  std::ranges::transform(due, codes.begin(), [](const auto& entry) { return entry.second; });
  return codes;
}

void Replica::save(const std::string& code, const LiveRoom& live) {
  save_room(database_, {code, last_batch_, expiry_of(live.room, options_), live.room.save()});
  for (const auto& [round, replays] : live.room.fresh_replays)
    add_room_replays(database_, code, round, replays);
}

void Replica::shorten_journal(std::int64_t now_ms) {
  if (std::abs(now_ms - shortened_ms_) < shorten_every_ms) return;
  shortened_ms_ = now_ms;
  // The last batch always stays, to number the next one by.
  std::int64_t needed = last_batch_;
  for (const auto& [code, live] : rooms_) needed = std::min(needed, live.unsaved_batch.value_or(needed));
  prune_batches(database_, needed, now_ms - journal_kept_ms);
}

void Replica::forget_idle(std::int64_t now_ms) {
  for (auto at = rooms_.begin(); at != rooms_.end();) {
    LiveRoom& live = at->second;
    const bool unused =
        live.audience.size() == 0 && now_ms - live.used_ms > forget_after_ms && !live.room.due_ms();
    const bool goes = !live.unsaved_batch && (unused || expiry_of(live.room, options_) <= now_ms);
    if (goes) observers_.forgotten(live);
    at = goes ? rooms_.erase(at) : std::next(at);
  }
}

void Replica::delete_expired(std::int64_t now_ms) {
  const std::int64_t by_ms = now_ms - expiry_margin_ms;
  if (!has_expired_rooms(database_, by_ms)) return;
  database_.write([&] {
    // After a long stop, the journal may hold what keeps a room alive.
    catch_up(now_ms);
    for (const auto& [code, live] : rooms_) {
      if (live.unsaved_batch && now_ms - live.room.active_ms() > expiry_margin_ms) save(code, live);
    }
    prune_rooms(database_, by_ms);
  });
}

}  // namespace sapper::server
