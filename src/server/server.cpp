#include "server/server.hpp"

#include <fmt/core.h>

#include <csignal>

#include "server/api/api.hpp"
#include "server/crypto.hpp"
#include "server/hub/room_api.hpp"
#include "server/page.hpp"
#include "server/storage/schema.hpp"

namespace sapper::server {
namespace {

Result<Page> load_page(const std::string& chosen) {
  if (!chosen.empty()) return Page::load(chosen);
  if (const auto found = find_page()) return Page::load(*found);
  fmt::print(stderr, "sapper: The page is not beside the program, so only the API is served; see --web.\n");
  return Page();
}

Response metrics_response(const Request& request, const Networks& scrapers, Vitals& vitals) {
  if (!request.local && !scrapers.contains(request.client)) {
    return error_response(403, {"not-a-scraper", "Metrics are for this machine, and for --metrics-from."});
  }
  return text_response(200, "text/plain; version=0.0.4; charset=utf-8", vitals.metrics_text());
}

}  // namespace

Result<void> serve(const ServerOptions& options, const std::function<void(const Urls&)>& announce) {
  start_crypto();
  const auto proxies = Networks::parse(options.proxies);
  if (!proxies) return std::unexpected(proxies.error());
  const auto scrapers = Networks::parse(options.scrapers);
  if (!scrapers) return std::unexpected(scrapers.error());
  const auto page = load_page(options.web);
  if (!page) return std::unexpected(page.error());
  // Beyond a limit on file size a write must fail, as on a full disk, and not end the process.
  std::signal(SIGXFSZ, SIG_IGN);
  // Nor must a log whose reader has gone.
  std::signal(SIGPIPE, SIG_IGN);

  return with_database(options.database, IfMissing::create, [&](Database& database) {
    if (options.registration) database.write([&] { set_registration(database, *options.registration); });
    Vitals vitals;
    Outbox outbox;
    Api api(options.api, database, vitals);
    RoomApi rooms(options.rooms, options.api.address_rate, database.location(), outbox, vitals);
    // SQLite's stays open so as to close last, and alone: only then is the log sure to be emptied and
    // removed.
    if (database.location().postgresql) database.close();
    const Handler handler = [&](Request request, Reply reply) {
      const std::string& path = request.path;
      if (RoomApi::serves(path)) return rooms.handle(std::move(request), std::move(reply));
      if (path.starts_with("/api/") || path == "/healthz")
        return api.handle(std::move(request), std::move(reply));
      if (path == "/livez") return reply(json_response(200, R"({"status":"ok"})"));
      reply(path == "/metrics" ? metrics_response(request, *scrapers, vitals) : page->answer(request));
    };
    return listen({options.listen, *proxies, handler, outbox, vitals}, [&](const Urls& urls) {
      if (!urls.network.empty()) rooms.set_network_url(urls.network.front());
      announce(urls);
    });
  });
}

}  // namespace sapper::server
