#include "server/hub/doorbell.hpp"

#include <libpq-fe.h>
#include <poll.h>

#include <memory>

#include "server/storage/rooms.hpp"

namespace sapper::server {
namespace {

/// How soon a wish to stop is noticed.
constexpr int doorbell_patience_ms = 100;
constexpr int reconnect_after_waits = 10;

void listen_until_lost(const std::stop_token& stop, const std::string& url, const std::string& own_name,
                       const std::function<void()>& ring) {
  const std::unique_ptr<PGconn, decltype(&PQfinish)> link(PQconnectdb(url.c_str()), PQfinish);
  // Or libpq prints the database's farewell by itself.
  PQsetNoticeProcessor(link.get(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
  PQclear(PQexec(link.get(), (std::string("LISTEN ") + journal_channel).c_str()));
  while (!stop.stop_requested() && PQstatus(link.get()) == CONNECTION_OK) {
    pollfd readable{PQsocket(link.get()), POLLIN};
    if (poll(&readable, 1, doorbell_patience_ms) <= 0) continue;
    PQconsumeInput(link.get());
    while (PGnotify* note = PQnotifies(link.get())) {
      if (own_name != note->extra) ring();
      PQfreemem(note);
    }
  }
}

}  // namespace

Doorbell::Doorbell(std::string url, std::string own_name, std::function<void()> ring)
    : thread_([url = std::move(url), own_name = std::move(own_name),
               ring = std::move(ring)](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
          listen_until_lost(stop, url, own_name, ring);
          for (int waits = 0; waits < reconnect_after_waits && !stop.stop_requested(); ++waits) {
            std::this_thread::sleep_for(std::chrono::milliseconds(doorbell_patience_ms));
          }
        }
      }) {}

}  // namespace sapper::server
