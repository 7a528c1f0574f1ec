#pragma once

#include <memory>

#include "server/api/options.hpp"
#include "server/http/message.hpp"
#include "server/http/sockets.hpp"
#include "server/hub/options.hpp"
#include "server/page.hpp"
#include "server/storage/database.hpp"
#include "server/vitals.hpp"

namespace sapper::server {

/// Finds each request's route in routes.hpp, counts it against the rates, and runs it on the right thread.
/// What has no route is asked of the page.
class Router {
 public:
  /// Reads the standings through `database`, and from then on uses connections of its own.
  Router(const ApiOptions& options, const RoomOptions& room_options, const Page& page, Database& database,
         Outbox& outbox, Vitals& vitals);
  ~Router();

  /// For the network thread.
  void handle(Request request, Reply reply);

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace sapper::server
