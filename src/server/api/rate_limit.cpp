#include "server/api/rate_limit.hpp"

#include <algorithm>

namespace sapper::server {

int RateLimit::take(const std::string& key) {
  if (per_minute_ == 0) return 0;
  constexpr std::chrono::nanoseconds minute = std::chrono::minutes(1);
  const auto now = std::chrono::steady_clock::now();
  if (refilled_at_.size() >= sweep_size_) {
    std::erase_if(refilled_at_, [&](const auto& entry) { return entry.second <= now; });
    sweep_size_ = 2 * refilled_at_.size() + 1024;
  }
  auto& refilled_at = refilled_at_[key];
  const auto later = std::max(refilled_at, now) + minute / per_minute_;
  if (later > now + minute) return std::chrono::ceil<std::chrono::seconds>(later - now - minute).count();
  refilled_at = later;
  return 0;
}

}  // namespace sapper::server
