#include "server/server.hpp"

#include <fmt/core.h>

#include "server/crypto.hpp"
#include "server/page.hpp"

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
  const Handler handler = [&](const Request& request, const Reply& reply) {
    reply(request.path == "/healthz" ? json_response(200, R"({"status":"ok"})") : page->answer(request));
  };
  return listen(options.listen, *proxies, handler, announce);
}

}  // namespace sapper::server
