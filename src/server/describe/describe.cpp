// A program that is never shipped: scripts/protocol-types.mjs asks it for the server's protocol.

#include <cstdio>

#include "api/schema.hpp"
#include "server/api/routes.hpp"

namespace sapper::server {
namespace {

struct ProtocolLister {
  template <class Body, int Status, class... Parameters>
  void operator()(std::string_view name, Answer<Body, Status> (* /*answer*/)(Parameters...),
                  const RouteFacts& facts) {
    routes.push_back({{"name", name},
                      {"method", facts.method},
                      {"path", facts.path},
                      {"summary", facts.summary},
                      {"details", facts.details},
                      {"refusals", facts.refusals},
                      {"takes_player", takes<Player, Parameters...>},
                      {"takes_room", takes<Room, Parameters...>},
                      {"admits_banned", facts.admits_banned},
                      {"dated_by_arrival", facts.dated_by_arrival},
                      {"request", body<typename SentAmong<Parameters...>::type>()},
                      {"status", Status},
                      {"answer", body<Body>()}});
  }

  template <Shaped Message>
  void to_server(std::string_view name, const Message& /*blank*/) {
    client_messages.push_back({{"name", name}, {"type", schema.type<Message>()}});
  }
  template <Shaped Message>
  void from_server(std::string_view name, const Message& /*blank*/) {
    server_messages.push_back({{"name", name}, {"type", schema.type<Message>()}});
  }

  /// A type as in api/schema.hpp, or {media, description}.
  template <class Body>
  Json body() {
    if constexpr (Shaped<Body>) {
      return schema.type<Body>();
    } else if constexpr (std::derived_from<Body, Document>) {
      return {{"media", Body::media}, {"description", Body::description}};
    } else {
      return schema.type<void>();
    }
  }

  api::Schema schema;
  Json routes = Json::array();
  Json client_messages = Json::array();
  Json server_messages = Json::array();
};

Json describe_protocol() {
  ProtocolLister lister;
  routes(lister);
  socket_messages(lister);
  return {{"routes", lister.routes},
          {"client_messages", lister.client_messages},
          {"server_messages", lister.server_messages},
          {"types", lister.schema.named}};
}

}  // namespace
}  // namespace sapper::server

// NOLINTNEXTLINE(bugprone-exception-escape): a failure should end the build.
int main() { std::puts(sapper::to_text(sapper::server::describe_protocol()).c_str()); }
