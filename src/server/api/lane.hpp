#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <unordered_map>
#include <variant>
#include <vector>

#include "server/http/message.hpp"
#include "server/storage/database.hpp"
#include "server/vitals.hpp"

namespace sapper::server {

/// The part of a request that changes the database. It runs inside `Database::write`.
using Write = std::function<Response(Database&)>;
/// An answer, or the write that will give one.
using Step = std::variant<Response, Write>;
using Work = std::function<Step(Database&)>;

/// Threads that work off a bounded queue of requests, each thread with a database connection of its own.
/// Addresses take turns, so that one cannot make the others wait. If the database fails, the requests get
/// 503.
class Lane {
 public:
  struct Plan {
    int threads = 1;
    /// A thread takes up to this many waiting requests at once, and answers them after `around` has returned.
    std::size_t batch = 1;
    /// Does what a batch shares, such as its transaction, and calls `run_batch`.
    std::function<void(Database&, const std::function<void()>& run_batch)> around;
    /// Where a `Write` goes.
    Lane* writer = nullptr;
  };

  Lane(const DatabaseLocation& location, Vitals& vitals, Plan plan);
  /// Finishes the queue.
  ~Lane();

  void post(const std::string& subscriber, Work work, Reply reply);

 private:
  struct Job {
    std::string subscriber;
    Work work;
    Reply reply;
    Step step;
  };

  std::vector<Job> take();
  void perform(Database& database, std::vector<Job>& jobs) const;

  Vitals& vitals_;
  Plan plan_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::unordered_map<std::string, std::deque<Job>> queues_;
  /// The keys of `queues_`.
  std::deque<std::string> turns_;
  std::size_t waiting_ = 0;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

Response unavailable_response();
/// Reports the exception that is being handled, and gives the answer for those whom it has failed.
Response failure_response(Vitals& vitals);

}  // namespace sapper::server
