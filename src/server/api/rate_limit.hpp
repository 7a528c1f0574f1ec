#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <unordered_map>

namespace sapper::server {

/// Allows each key a minute's worth of requests at once, and refills that evenly.
class RateLimit {
 public:
  /// 0 is no limit.
  explicit RateLimit(int per_minute) : per_minute_(per_minute) {}

  /// Counts a request and returns 0, or else the seconds until one will be allowed.
  int take(const std::string& key);

 private:
  int per_minute_;
  /// When each key's allowance will be whole again. A key that is absent has all of it.
  std::unordered_map<std::string, std::chrono::steady_clock::time_point> refilled_at_;
  std::size_t sweep_size_ = 0;
};

}  // namespace sapper::server
