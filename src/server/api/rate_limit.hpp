#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>

#include "server/http/message.hpp"

namespace sapper::server {

/// Allows each key a period's worth of requests at once, and refills that evenly.
class RateLimit {
 public:
  /// 0 is no limit.
  explicit RateLimit(std::int64_t allowance, std::chrono::seconds period = std::chrono::minutes(1))
      : allowance_(allowance), period_(period) {}

  /// The seconds until so much will be allowed, or 0.
  int wait(const std::string& key, std::int64_t amount = 1) const;
  /// The same, and counts it if it is allowed.
  int take(const std::string& key, std::int64_t amount = 1);

 private:
  using Moment = std::chrono::steady_clock::time_point;

  Moment refill_after(const std::string& key, std::int64_t amount, Moment now) const;

  std::int64_t allowance_;
  std::chrono::nanoseconds period_;
  /// When each key's allowance will be whole again. A key that is absent has all of it.
  std::unordered_map<std::string, Moment> refilled_at_;
  std::size_t sweep_size_ = 0;
};

/// `what` is plural, such as "requests with this token".
Response too_many_response(const std::string& what, int seconds);

}  // namespace sapper::server
