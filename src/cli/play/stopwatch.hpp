#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace sapper::cli {

/// Milliseconds that pass only while it runs.
class Stopwatch {
 public:
  explicit Stopwatch(std::int64_t from_ms = 0) : before_ms_(from_ms) {}

  std::int64_t now_ms() const {
    if (!since_) return before_ms_;
    return before_ms_ + std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - *since_).count();
  }
  bool running() const { return since_.has_value(); }
  void hold() {
    before_ms_ = now_ms();
    since_.reset();
  }
  void run() {
    if (!since_) since_ = Clock::now();
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::int64_t before_ms_;
  std::optional<Clock::time_point> since_ = Clock::now();
};

}  // namespace sapper::cli
