#pragma once

#include <functional>
#include <string>
#include <thread>

namespace sapper::server {

/// Listens, on a thread of its own, for PostgreSQL to say that another server has added to the rooms'
/// journal. It misses what comes while its connection is down, so the journal must also be read from time to
/// time.
class Doorbell {
 public:
  Doorbell(std::string url, std::string own_name, std::function<void()> ring);

 private:
  std::jthread thread_;
};

}  // namespace sapper::server
