#include "server/api/api.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "server/api/rate_limit.hpp"
#include "server/api/routes.hpp"
#include "server/crypto.hpp"
#include "server/storage/games.hpp"
#include "server/storage/results.hpp"

namespace sapper::server {
namespace {

struct Route {
  std::string_view method;
  /// `*` stands for a game's id.
  std::string_view pattern;
  Step (*answer)(Context&, const Call&, Database&);
  bool reads_tables = false;
};

constexpr std::array routes{Route{"GET", "/api/v1/leaderboard", show_table, true},
                            Route{"GET", "/api/v1/leaderboard/me", show_own_rank, true},
                            Route{"GET", "/api/v1/about", about},
                            Route{"POST", "/api/v1/players", create_player},
                            Route{"GET", "/api/v1/players/me", show_player},
                            Route{"DELETE", "/api/v1/players/me", remove_player},
                            Route{"POST", "/api/v1/games", deal_game},
                            Route{"POST", "/api/v1/games/*/result", finish_game},
                            Route{"GET", "/api/v1/games/*/replay", show_replay}};

/// What `*` stands for, if the path fits.
std::optional<std::string_view> match(std::string_view pattern, std::string_view path) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos)
    return path == pattern ? std::optional<std::string_view>("") : std::nullopt;
  if (!path.starts_with(pattern.substr(0, star))) return std::nullopt;
  path.remove_prefix(star);
  const std::size_t end = path.find_first_not_of("0123456789abcdef");
  if (end == std::string_view::npos || path.substr(end) != pattern.substr(star + 1)) return std::nullopt;
  return path.substr(0, end);
}

std::string token_hash_of(std::string_view authorization) {
  const auto same_letter = [](unsigned char given, char wanted) { return std::tolower(given) == wanted; };
  const std::string_view scheme = "bearer ";
  if (!std::ranges::equal(authorization.substr(0, scheme.size()), scheme, same_letter)) return {};
  return digest(authorization.substr(authorization.rfind(' ') + 1));
}

/// Group commit: all the writes that are waiting share one transaction, and so one wait for the disk.
Lane::Plan writer_plan(Context& context) {
  const auto in_transaction = [&context, pruned_ms = std::int64_t{0}](
                                  Database& database, const std::function<void()>& run_batch) mutable {
    database.write([&] {
      context.standings.catch_up(database);
      run_batch();
      if (const std::int64_t now = now_ms(); std::abs(now - pruned_ms) >= 500) {
        prune_open_games(database, now - context.options.game_seconds * std::int64_t{1000});
        prune_unranked_results(database, now - context.options.unranked_days * day_ms);
        pruned_ms = now;
      }
    });
  };
  return {.batch = 64, .around = in_transaction};
}

/// One look at the database serves all who were waiting, so no answer is older than its request.
Lane::Plan tables_plan(Context& context) {
  const auto refreshed = [&context](Database& database, const std::function<void()>& run_batch) {
    refresh_tables(context, database);
    run_batch();
  };
  return {.batch = 256, .around = refreshed};
}

int worker_count() { return std::clamp<int>(std::thread::hardware_concurrency(), 2, 4); }

}  // namespace

struct Api::Parts {
  Parts(const ApiOptions& options, const DatabaseLocation& location)
      : context{options},
        by_address(options.address_rate),
        by_token(options.token_rate),
        names_by_address(options.name_rate),
        writer(location, writer_plan(context)),
        workers(location, {.threads = worker_count(), .writer = &writer}),
        tables(location, tables_plan(context)) {}

  std::optional<Response> limit_rate(const Route& route, const Call& call) {
    const auto over = [](RateLimit& limit, const std::string& key,
                         const char* what) -> std::optional<Response> {
      const int seconds = limit.take(key);
      if (seconds == 0) return std::nullopt;
      return retry_response(
          429,
          {"too-many-requests",
           std::string("Too many ") + what + "; try again in " + std::to_string(seconds) + " s.",
           {{"seconds", seconds}}},
          seconds);
    };
    const Request& request = call.request;
    // A table's first page comes from memory, like the page's files, and costs no more than a refusal.
    if (route.answer == show_table && !request.query.contains("offset")) return std::nullopt;
    auto refusal = over(by_address, request.subscriber, "requests from this address");
    if (!refusal && !call.token_hash.empty())
      refusal = over(by_token, call.token_hash, "requests with this token");
    if (!refusal && route.answer == create_player) {
      refusal = over(names_by_address, request.subscriber, "new names from this address");
    }
    return refusal;
  }

  Context context;
  RateLimit by_address;
  RateLimit by_token;
  RateLimit names_by_address;
  Lane writer;
  Lane workers;
  Lane tables;
};

Api::Api(const ApiOptions& options, Database& database)
    : parts_(std::make_unique<Parts>(options, database.location())) {
  parts_->context.standings.catch_up(database);
  database.close();
}

Api::~Api() = default;

void Api::handle(Request request, Reply reply) {
  std::string allowed;
  for (const Route& route : routes) {
    const auto game = match(route.pattern, request.path);
    if (!game) continue;
    if (request.method != route.method) {
      allowed.append(allowed.empty() ? "" : ", ").append(route.method == "GET" ? "GET, HEAD" : route.method);
      continue;
    }
    Call call{{}, std::string(*game), token_hash_of(request.authorization), now_ms()};
    call.request = std::move(request);
    if (auto refusal = parts_->limit_rate(route, call)) return reply(std::move(*refusal));
    Work work = [&context = parts_->context, &route, call = std::move(call)](Database& database) {
      return route.answer(context, call, database);
    };
    return (route.reads_tables ? parts_->tables : parts_->workers).post(std::move(work), std::move(reply));
  }
  reply(allowed.empty() ? not_found_response() : wrong_method_response(allowed));
}

}  // namespace sapper::server
