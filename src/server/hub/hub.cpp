#include "server/hub/hub.hpp"

#include "server/clock.hpp"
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
constexpr std::int64_t look_with_doorbell_ms = 1'000;
/// A pooler does not pass the doorbell on.
constexpr std::int64_t look_without_doorbell_ms = 25;
constexpr std::int64_t retry_interval_ms = 250;
constexpr std::int64_t sweep_interval_ms = 60'000;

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
                .forgotten = std::bind_front(&Hub::see_off, this)}),
      look_interval_ms_(location.pooled ? look_without_doorbell_ms : look_with_doorbell_ms),
      messages_(10 * std::int64_t{messages_a_second}, std::chrono::seconds(10)),
      date_(now_ms(), steady_ms()),
      dealers_(location, vitals, {.threads = 2}),
      thread_([this] { run(); }) {
  if (!location.postgresql || location.pooled) return;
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
                                : replica_.rooms().empty() ? milliseconds(look_with_doorbell_ms)
                                                           : clock_interval;
  std::unique_lock lock(mutex_);
  posted_.wait_for(lock, patience, [&] { return !tasks_.empty(); });
  return std::exchange(tasks_, {});
}

void Hub::run() {
  while (!stopping_) {
    const std::vector<Task> tasks = await_tasks();
    const auto next_turn = std::chrono::steady_clock::now() + turn_interval;
    served_.begin_turn(steady_ms(), !failing_);
    for (const Task& task : tasks) task();
    sync();
    brief_rooms();
    outbox_.send(std::exchange(outgoing_, {}));
    vitals_.count(Metric::room_events, {}, std::exchange(applied_events_, 0));
    vitals_.set(Metric::rooms, replica_.rooms().size());
    vitals_.set(Metric::room_sockets, clients_.size());
    std::this_thread::sleep_until(next_turn);
  }
}

std::int64_t Hub::read_date() { return date_.read(now_ms(), steady_ms()); }

std::int64_t Hub::time_in(LiveRoom& live, std::int64_t moment) const {
  return served_.at(moment) + live.clock.lead_ms(live.room.now_ms(), served_.at(steady_ms()));
}

void Hub::keep_time(std::int64_t date) {
  for (auto& [code, live] : replica_.rooms()) {
    if (expiry_of(live.room, options_) <= date) continue;
    const std::int64_t now = time_in(live, steady_ms());
    const bool vouches = live.audience.size() > 0 && now - live.vouched_ms >= Roster::heartbeat_ms;
    const bool is_due = std::exchange(live.owes_tick, false) || live.room.due_ms().value_or(now + 1) <= now;
    if (!vouches && !is_due) continue;
    if (vouches) live.vouched_ms = now;
    replica_.post(
        code, {.at_ms = now,
               .what = events::Tick{vouches ? live.audience.connections() : std::vector<ConnectionId>()}});
  }
}

void Hub::sync() {
  const std::int64_t moment = steady_ms();
  if (moment < retry_ms_ && !stopping_) return;
  const std::int64_t date = read_date();
  try {
    keep_time(date);
    const bool may_be_behind = behind_ || moment - caught_up_ms_ >= look_interval_ms_;
    // A commit catches up by itself.
    const bool commits = replica_.backlog() > 0;
    if (!commits && may_be_behind && !replica_.rooms().empty()) replica_.catch_up(date);
    replica_.commit(date, now_ms());
    failing_ = false;
    if (commits || (may_be_behind && !replica_.rooms().empty())) {
      behind_ = false;
      caught_up_ms_ = moment;
    }
    replica_.forget_idle(date);
    if (moment - swept_ms_ >= sweep_interval_ms) {
      swept_ms_ = moment;
      replica_.delete_expired(date);
    }
  } catch (const std::exception&) {
    // What was posted waits, with the times of its arrival.
    failure_response(vitals_);
    failing_ = true;
    retry_ms_ = steady_ms() + retry_interval_ms;
  }
}

void Hub::brief_rooms() {
  const std::int64_t moment = steady_ms();
  has_untold_news_ = false;
  for (auto& [code, live] : replica_.rooms()) {
    if (!live.room.has_news() && !live.audience.has_newcomers()) continue;
    if (moment - live.briefed_ms < brief_interval_ms) {
      has_untold_news_ = true;
      continue;
    }
    live.briefed_ms = moment;
    for (Letter& letter : live.audience.brief(live.room, time_in(live, moment))) {
      outgoing_.push_back({socket_of(letter.to), std::move(letter.text)});
    }
  }
}

void Hub::see_off(LiveRoom& live) {
  const bool expired = expiry_of(live.room, options_) <= read_date();
  for (const ConnectionId id : live.audience.connections()) {
    // If the room lives on, they connect again and learn how things stand.
    expired ? turn_away(socket_of(id), no_room_error(), true) : outgoing_.push_back({socket_of(id)});
  }
}

void Hub::look_up(std::string code, std::string subscriber, Reply reply,
                  std::function<void(const Room&, Reply)> visit) {
  post([this, code = std::move(code), subscriber = std::move(subscriber), reply = std::move(reply),
        visit = std::move(visit), asked_ms = steady_ms()]() mutable {
    if (const int seconds = guesses_.wait(subscriber, code); seconds > 0) {
      return reply(too_many_response("wrong room codes from this address", seconds));
    }
    const std::int64_t moment = steady_ms();
    if (moment < retry_ms_) return reply(unavailable_response());
    const LiveRoom* live = nullptr;
    try {
      if (caught_up_ms_ <= asked_ms) replica_.catch_up(read_date());
      caught_up_ms_ = moment;
      live = replica_.find(code, read_date());
    } catch (const std::exception&) {
      retry_ms_ = steady_ms() + retry_interval_ms;
      return reply(failure_response(vitals_));
    }
    guesses_.note_answer(subscriber, code, live != nullptr);
    if (live != nullptr) return visit(live->room, std::move(reply));
    reply(error_response(404, no_room_error()));
  });
}

std::shared_ptr<const SocketHandler> Hub::socket_handler(const std::string& code,
                                                         const std::string& subscriber) {
  const auto stranger = std::make_shared<const Client>(Client{code, subscriber});
  const auto received = [this, stranger](SocketId socket, std::string text) {
    post([this, stranger, socket, text = std::move(text), moment = steady_ms()] {
      receive(socket, clients_.try_emplace(socket, *stranger).first->second, text, moment);
    });
  };
  const auto closed = [this](SocketId socket) {
    post([this, socket, moment = steady_ms()] { part_with(socket, moment); });
  };
  return std::make_shared<const SocketHandler>(SocketHandler{received, closed});
}

}  // namespace sapper::server
