#pragma once

#include <memory>
#include <string>

#include "server/http/message.hpp"
#include "server/http/sockets.hpp"
#include "server/hub/options.hpp"
#include "server/storage/location.hpp"
#include "server/vitals.hpp"

namespace sapper::server {

/// The routes under /api/v1/rooms. All calls are for the network thread.
class RoomApi {
 public:
  /// `address_rate` is in requests a minute.
  RoomApi(const RoomOptions& options, int address_rate, const DatabaseLocation& location, Outbox& outbox,
          Vitals& vitals);
  ~RoomApi();

  static bool serves(const std::string& path) { return path.starts_with("/api/v1/rooms"); }
  void handle(Request request, Reply reply);
  /// Where other machines find this server. A host who came by "localhost" has no other link to give away.
  void set_network_url(std::string url);

  struct Parts;

 private:
  std::unique_ptr<Parts> parts_;
};

}  // namespace sapper::server
