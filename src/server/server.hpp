#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/api/options.hpp"
#include "server/http/listener.hpp"

namespace sapper::server {

struct ServerOptions {
  ListenOptions listen;
  ApiOptions api;
  std::vector<std::string> proxies;
  /// The built page. If empty, it is looked for beside the program.
  std::string web;
  /// See `locate_database`.
  std::string database;
};

/// Serves the page and the leaderboard until SIGINT or SIGTERM. `announce` is given the URL.
Result<void> serve(const ServerOptions& options, const std::function<void(const std::string&)>& announce);

}  // namespace sapper::server
