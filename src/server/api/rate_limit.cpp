#include "server/api/rate_limit.hpp"

#include <algorithm>

namespace sapper::server {

RateLimit::Moment RateLimit::refill_after(const std::string& key, std::int64_t amount, Moment now) const {
  const auto found = refilled_at_.find(key);
  return std::max(found == refilled_at_.end() ? now : found->second, now) + period_ / allowance_ * amount;
}

int RateLimit::wait(const std::string& key, std::int64_t amount) const {
  if (allowance_ == 0) return 0;
  const Moment now = std::chrono::steady_clock::now();
  const auto excess = refill_after(key, amount, now) - now - period_;
  return std::max<int>(std::chrono::ceil<std::chrono::seconds>(excess).count(), 0);
}

int RateLimit::take(const std::string& key, std::int64_t amount) {
  if (const int seconds = wait(key, amount); seconds > 0 || allowance_ == 0) return seconds;
  const Moment now = std::chrono::steady_clock::now();
  if (refilled_at_.size() >= sweep_size_) {
    std::erase_if(refilled_at_, [&](const auto& entry) { return entry.second <= now; });
    sweep_size_ = 2 * refilled_at_.size() + 1024;
  }
  const Moment later = refill_after(key, amount, now);
  refilled_at_[key] = later;
  return 0;
}

Response too_many_response(const std::string& what, int seconds) {
  const std::string message = "Too many " + what + "; try again in " + std::to_string(seconds) + " s.";
  return retry_response(429, {"too-many-requests", message, {{"seconds", seconds}}}, seconds);
}

}  // namespace sapper::server
