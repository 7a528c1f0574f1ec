#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <unordered_map>

#include "server/http/message.hpp"

namespace sapper::server {

/// Dates a result by its first arrival, even if the server could not take it then. Only the very same bytes
/// get the earlier date, so an outage gives nobody more time to play.
///
/// This server remembers the arrival itself. For any other, the 503 carries a signed note, Sapper-Arrival.
class Arrivals {
 public:
  /// All servers of a database share the secret.
  Arrivals(std::string secret, std::int64_t lifetime_ms)
      : secret_(std::move(secret)), lifetime_ms_(lifetime_ms) {}

  /// Returns when the request first arrived, and wraps `reply` so as to learn whether it was taken.
  std::int64_t date(const Request& request, std::int64_t now_ms, Reply& reply);

 private:
  std::string note(const std::string& key, std::int64_t arrived_ms) const;
  std::int64_t remember(const std::string& key, std::int64_t arrived_ms);

  std::string secret_;
  std::int64_t lifetime_ms_;
  std::mutex mutex_;
  /// By a digest of the request.
  std::unordered_map<std::string, std::int64_t> untaken_;
  std::int64_t swept_ms_ = 0;
};

}  // namespace sapper::server
