#include "server/hub/doorbell.hpp"

#include <poll.h>

#include <memory>

#include "server/storage/journal.hpp"
#include "server/storage/libpq.hpp"

namespace sapper::server {
namespace {

/// How soon a wish to stop is noticed.
constexpr int doorbell_patience_ms = 100;
constexpr int reconnect_after_waits = 10;

}  // namespace

Doorbell::Doorbell(std::string url, std::string own_name, std::function<void()> ring)
    : url_(std::move(url)),
      own_name_(std::move(own_name)),
      ring_(std::move(ring)),
      thread_([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
          listen_until_lost(stop);
          for (int waits = 0; waits < reconnect_after_waits && !stop.stop_requested(); ++waits) {
            std::this_thread::sleep_for(std::chrono::milliseconds(doorbell_patience_ms));
          }
        }
      }) {}

void Doorbell::watch(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  watched_.insert(code);
}

void Doorbell::unwatch(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  watched_.erase(code);
}

bool Doorbell::concerns_us(std::string_view note) {
  const std::size_t space = note.find(' ');
  if (note.substr(0, space) == own_name_) return false;
  const std::string_view rooms = note.substr(space + 1);
  bool concerns = rooms.empty();
  const std::scoped_lock lock(mutex_);
  for_each_piece(rooms, ' ',
                 [&](std::string_view code) { concerns = concerns || watched_.contains(std::string(code)); });
  return concerns;
}

void Doorbell::listen_until_lost(const std::stop_token& stop) {
  const std::unique_ptr<PGconn, decltype(&PQfinish)> link(libpq().connectdb(url_.c_str()), libpq().finish);
  // Or libpq prints the database's farewell by itself.
  libpq().set_notice_processor(link.get(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
  libpq().clear(libpq().exec(link.get(), (std::string("LISTEN ") + journal_channel).c_str()));
  while (!stop.stop_requested() && libpq().status(link.get()) == CONNECTION_OK) {
    pollfd readable{libpq().socket(link.get()), POLLIN};
    if (poll(&readable, 1, doorbell_patience_ms) <= 0) continue;
    libpq().consume_input(link.get());
    while (PGnotify* note = libpq().notifies(link.get())) {
      if (concerns_us(note->extra)) ring_();
      libpq().freemem(note);
    }
  }
}

}  // namespace sapper::server
