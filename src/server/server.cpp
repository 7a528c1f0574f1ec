#include "server/server.hpp"

#include <fmt/core.h>

#include <csignal>

#include "server/api/api.hpp"
#include "server/crypto.hpp"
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

}  // namespace

Result<void> serve(const ServerOptions& options, const std::function<void(const std::string&)>& announce) {
  start_crypto();
  const auto proxies = Proxies::parse(options.proxies);
  if (!proxies) return std::unexpected(proxies.error());
  const auto page = load_page(options.web);
  if (!page) return std::unexpected(page.error());
  // Beyond a limit on file size a write must fail, as on a full disk, and not end the process.
  std::signal(SIGXFSZ, SIG_IGN);
  // Nor must a log whose reader has gone.
  std::signal(SIGPIPE, SIG_IGN);

  return with_database(options.database, IfMissing::create, [&](Database& database) {
    Api api(options.api, database);
    const Handler handler = [&](Request request, Reply reply) {
      if (request.path.starts_with("/api/")) return api.handle(std::move(request), std::move(reply));
      reply(request.path == "/healthz" ? json_response(200, R"({"status":"ok"})") : page->answer(request));
    };
    return listen(options.listen, *proxies, handler, announce);
  });
}

}  // namespace sapper::server
