#pragma once

#include <chrono>
#include <cstdint>

namespace sapper::server {

/// Milliseconds since 1970.
inline std::int64_t now_ms() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

}  // namespace sapper::server
