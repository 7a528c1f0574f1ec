#include "server/api/lane.hpp"

#include <atomic>
#include <cstdio>
#include <ctime>

namespace sapper::server {
namespace {

constexpr std::size_t max_waiting = 4096;

/// At most a line a second, since an outage fails every request.
void log_failure(const char* what, const char* cause) {
  static std::atomic<std::time_t> last_logged;
  const std::time_t now = std::time(nullptr);
  // Unlike fmt::print, this does not throw if the log's disk is full too.
  if (last_logged.exchange(now) != now) std::fprintf(stderr, "sapper: %s: %s.\n", what, cause);
}

}  // namespace

Lane::Lane(const DatabaseLocation& location, Plan plan) : plan_(std::move(plan)) {
  for (int i = 0; i < plan_.threads; ++i) {
    threads_.emplace_back([this, location] {
      Database database(location);
      for (auto jobs = take(); !jobs.empty(); jobs = take()) perform(database, jobs);
    });
  }
}

Lane::~Lane() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Lane::post(Work work, Reply reply) {
  std::unique_lock lock(mutex_);
  if (queue_.size() >= max_waiting) {
    lock.unlock();
    return reply(busy_response());
  }
  queue_.push_back({std::move(work), std::move(reply)});
  lock.unlock();
  posted_.notify_one();
}

std::vector<Lane::Job> Lane::take() {
  std::unique_lock lock(mutex_);
  posted_.wait(lock, [&] { return stopping_ || !queue_.empty(); });
  std::vector<Job> jobs;
  for (; !queue_.empty() && jobs.size() < plan_.batch; queue_.pop_front()) {
    jobs.push_back(std::move(queue_.front()));
  }
  return jobs;
}

void Lane::perform(Database& database, std::vector<Job>& jobs) const {
  const auto run_batch = [&] {
    for (Job& job : jobs) job.step = job.work(database);
  };
  const auto fail_batch = [&](const Response& response) {
    for (Job& job : jobs) job.step = response;
  };
  try {
    plan_.around ? plan_.around(database, run_batch) : run_batch();
  } catch (const DatabaseError& error) {
    log_failure("The database failed", error.what());
    fail_batch(
        retry_response(503, {"unavailable", "The leaderboard's database is not available just now."}, 1));
  } catch (const std::exception& error) {
    log_failure("A request failed", error.what());
    fail_batch(error_response(500, {"failed", "The server failed at this request."}));
  }
  for (Job& job : jobs) {
    if (Write* write = std::get_if<Write>(&job.step)) {
      plan_.writer->post(std::move(*write), std::move(job.reply));
    } else {
      job.reply(std::get<Response>(std::move(job.step)));
    }
  }
  jobs.clear();
}

}  // namespace sapper::server
