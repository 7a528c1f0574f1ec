#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/api/options.hpp"
#include "server/http/listener.hpp"
#include "server/hub/options.hpp"
#include "server/storage/settings.hpp"

namespace sapper::server {

struct ServerOptions {
  ListenOptions listen;
  ApiOptions api;
  RoomOptions rooms;
  std::vector<std::string> proxies;
  /// The text of `api.scrapers`.
  std::vector<std::string> scrapers;
  /// If set, it is stored in the database at the start.
  std::optional<Registration> registration;
  /// The built page. If empty, it is looked for beside the program.
  std::string web;
  /// See `locate_database`.
  std::string database;
};

/// Serves the page, the leaderboard and the rooms until SIGINT or SIGTERM.
Result<void> serve(const ServerOptions& options, const std::function<void(const Urls&)>& announce);

}  // namespace sapper::server
