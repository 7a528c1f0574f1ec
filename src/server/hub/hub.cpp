#include "server/hub/hub.hpp"

#include "server/api/routes.hpp"
#include "server/crypto.hpp"

namespace sapper::server {
namespace {

using std::chrono::milliseconds;

/// Under load a turn starts this often; otherwise it starts when something arrives.
constexpr milliseconds turn_interval{5};
constexpr milliseconds clock_interval{50};
/// A room's members are sent at most one update in this time. Sending is most of a server's work.
constexpr std::int64_t brief_interval_ms = 15;
/// For what another server wrote without the doorbell's ringing.
constexpr std::int64_t look_interval_ms = 1'000;
constexpr std::int64_t retry_interval_ms = 250;
constexpr std::int64_t sweep_interval_ms = 60'000;

constexpr int wrong_codes_a_minute = 60;
/// From one address, which may be a whole school.
constexpr int messages_a_second = 15'000;

}  // namespace

Error no_room_error() {
  return Error{"no-room", "There is no room with this code; one that is idle expires."};
}

Hub::Hub(const DatabaseLocation& location, const RoomOptions& options, Outbox& outbox, Vitals& vitals)
    : options_(options),
      outbox_(outbox),
      vitals_(vitals),
      first_connection_(static_cast<ConnectionId>(random_seed() >> 2)),
      replica_(location, options, std::to_string(first_connection_),
               {.applied = std::bind_front(&Hub::follow, this),
                .forgotten =
                    [this](LiveRoom& live) {
                      // They connect again, and learn how things stand.
                      for (const ConnectionId id : live.audience.connections())
                        outgoing_.push_back({socket_of(id)});
                    }}),
      wrong_codes_(wrong_codes_a_minute),
      messages_(10 * std::int64_t{messages_a_second}, std::chrono::seconds(10)),
      swept_ms_(now_ms()),
      dealers_(location, vitals, {.threads = 2}),
      thread_([this] { run(); }) {
  if (!location.postgresql) return;
  doorbell_.emplace(location.connection_url(), std::to_string(first_connection_),
                    [this] { post([this] { behind_ = true; }); });
}

Hub::~Hub() {
  post([this] { stopping_ = true; });
  thread_.join();
}

void Hub::post(Task task) {
  {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
  }
  posted_.notify_one();
}

std::vector<Hub::Task> Hub::await_tasks() {
  const milliseconds patience = has_untold_news_           ? milliseconds(0)
                                : replica_.rooms().empty() ? milliseconds(look_interval_ms)
                                                           : clock_interval;
  std::unique_lock lock(mutex_);
  posted_.wait_for(lock, patience, [&] { return !tasks_.empty(); });
  return std::exchange(tasks_, {});
}

void Hub::run() {
  while (!stopping_) {
    const std::vector<Task> tasks = await_tasks();
    const auto next_turn = std::chrono::steady_clock::now() + turn_interval;
    for (const Task& task : tasks) task();
    sync(now_ms());
    brief_rooms(now_ms());
    outbox_.send(std::exchange(outgoing_, {}));
    vitals_.count(Metric::room_events, {}, std::exchange(applied_events_, 0));
    vitals_.set(Metric::rooms, replica_.rooms().size());
    vitals_.set(Metric::room_sockets, clients_.size());
    std::this_thread::sleep_until(next_turn);
  }
}

void Hub::keep_time(std::int64_t now) {
  for (auto& [code, live] : replica_.rooms()) {
    if (expiry_of(live.room, options_) <= now) continue;
    const bool vouches = live.audience.size() > 0 && now - live.vouched_ms >= Roster::heartbeat_ms;
    if (!vouches && live.room.due_ms().value_or(now + 1) > now) continue;
    if (vouches) live.vouched_ms = now;
    replica_.post(
        code, {.at_ms = now,
               .what = events::Tick{vouches ? live.audience.connections() : std::vector<ConnectionId>()}});
  }
}

void Hub::sync(std::int64_t now) {
  if (now < retry_ms_ && !stopping_) return;
  try {
    keep_time(now);
    const bool may_be_behind = behind_ || now - caught_up_ms_ >= look_interval_ms;
    // A commit catches up by itself.
    const bool commits = replica_.backlog() > 0;
    if (!commits && may_be_behind && !replica_.rooms().empty()) replica_.catch_up(now);
    replica_.commit(now);
    if (commits || (may_be_behind && !replica_.rooms().empty())) {
      behind_ = false;
      caught_up_ms_ = now;
    }
    replica_.forget_idle(now);
    if (now - swept_ms_ >= sweep_interval_ms) {
      swept_ms_ = now;
      replica_.delete_expired(now);
    }
  } catch (const std::exception&) {
    // What was posted waits, with the times of its arrival.
    failure_response(vitals_);
    retry_ms_ = now_ms() + retry_interval_ms;
  }
}

void Hub::brief_rooms(std::int64_t now) {
  has_untold_news_ = false;
  for (auto& [code, live] : replica_.rooms()) {
    if (!live.room.has_news() && !live.audience.has_newcomers()) continue;
    if (std::abs(now - live.briefed_ms) < brief_interval_ms) {
      has_untold_news_ = true;
      continue;
    }
    live.briefed_ms = now;
    for (Letter& letter : live.audience.brief(live.room, now)) {
      outgoing_.push_back({socket_of(letter.to), std::move(letter.text)});
    }
  }
}

void Hub::look_up(std::string code, std::string subscriber, Reply reply,
                  std::function<void(const Room&, Reply)> visit) {
  post([this, code = std::move(code), subscriber = std::move(subscriber), reply = std::move(reply),
        visit = std::move(visit), asked_ms = now_ms()]() mutable {
    // Before the code is looked at, or the answer would still tell a right one from a wrong one.
    if (const int seconds = wrong_codes_.wait(subscriber); seconds > 0) {
      return reply(too_many_response("wrong room codes from this address", seconds));
    }
    const std::int64_t now = now_ms();
    if (now < retry_ms_) return reply(unavailable_response());
    const LiveRoom* live = nullptr;
    try {
      if (caught_up_ms_ <= asked_ms) replica_.catch_up(now);
      caught_up_ms_ = now;
      live = replica_.find(code, now);
    } catch (const std::exception&) {
      retry_ms_ = now_ms() + retry_interval_ms;
      return reply(failure_response(vitals_));
    }
    if (live != nullptr) return visit(live->room, std::move(reply));
    wrong_codes_.take(subscriber);
    reply(error_response(404, no_room_error()));
  });
}

std::shared_ptr<const SocketHandler> Hub::socket_handler(const std::string& code,
                                                         const std::string& subscriber) {
  const auto stranger = std::make_shared<const Client>(Client{code, subscriber});
  const auto received = [this, stranger](SocketId socket, std::string text) {
    post([this, stranger, socket, text = std::move(text), at_ms = now_ms()] {
      receive(socket, clients_.try_emplace(socket, *stranger).first->second, text, at_ms);
    });
  };
  const auto closed = [this](SocketId socket) {
    post([this, socket, at_ms = now_ms()] { part_with(socket, at_ms); });
  };
  return std::make_shared<const SocketHandler>(SocketHandler{received, closed});
}

}  // namespace sapper::server
