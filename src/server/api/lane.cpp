#include "server/api/lane.hpp"

namespace sapper::server {
namespace {

/// Beyond this only those who have nothing waiting are admitted.
constexpr std::size_t max_waiting = 4096;

}  // namespace

Response unavailable_response() {
  return retry_response(503, {"unavailable", "The server's database is not available just now."}, 1);
}

Response failure_response(Vitals& vitals) {
  try {
    throw;
  } catch (const DatabaseError& error) {
    vitals.report(Trouble::database, std::string("The database failed: ") + error.what() + ".");
    return unavailable_response();
  } catch (const std::exception& error) {
    vitals.report(Trouble::failure, std::string("A request failed: ") + error.what() + ".");
    return error_response(500, {"failed", "The server failed at this request."});
  }
}

Lane::Lane(const DatabaseLocation& location, Vitals& vitals, Plan plan)
    : vitals_(vitals), plan_(std::move(plan)) {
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

void Lane::post(const std::string& subscriber, Work work, Reply reply) {
  std::unique_lock lock(mutex_);
  std::deque<Job>& queue = queues_[subscriber];
  if (waiting_ >= max_waiting && !queue.empty()) {
    lock.unlock();
    vitals_.report(Trouble::queue, "Requests are refused: too many are waiting.");
    return reply(busy_response());
  }
  if (queue.empty()) turns_.push_back(subscriber);
  queue.push_back({subscriber, std::move(work), std::move(reply)});
  ++waiting_;
  lock.unlock();
  posted_.notify_one();
}

std::vector<Lane::Job> Lane::take() {
  std::unique_lock lock(mutex_);
  posted_.wait(lock, [&] { return stopping_ || waiting_ > 0; });
  std::vector<Job> jobs;
  for (; waiting_ > 0 && jobs.size() < plan_.batch; --waiting_, turns_.pop_front()) {
    const auto queue = queues_.find(turns_.front());
    jobs.push_back(std::move(queue->second.front()));
    queue->second.pop_front();
    if (queue->second.empty()) {
      queues_.erase(queue);
    } else {
      turns_.push_back(queue->first);
    }
  }
  return jobs;
}

void Lane::perform(Database& database, std::vector<Job>& jobs) const {
  const auto run_batch = [&] {
    for (Job& job : jobs) job.step = job.work(database);
  };
  try {
    plan_.around ? plan_.around(database, run_batch) : run_batch();
  } catch (const std::exception&) {
    const Response response = failure_response(vitals_);
    for (Job& job : jobs) job.step = response;
  }
  for (Job& job : jobs) {
    if (Write* write = std::get_if<Write>(&job.step)) {
      plan_.writer->post(job.subscriber, std::move(*write), std::move(job.reply));
    } else {
      job.reply(std::get<Response>(std::move(job.step)));
    }
  }
  jobs.clear();
}

}  // namespace sapper::server
