#pragma once

#include <memory>

#include "server/api/options.hpp"
#include "server/http/message.hpp"
#include "server/storage/database.hpp"
#include "server/vitals.hpp"

namespace sapper::server {

/// The leaderboard's routes, and the health check.
class Api {
 public:
  /// Reads the standings through `database`, and from then on uses connections of its own.
  Api(const ApiOptions& options, Database& database, Vitals& vitals);
  ~Api();

  /// For the network thread.
  void handle(Request request, Reply reply);

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace sapper::server
