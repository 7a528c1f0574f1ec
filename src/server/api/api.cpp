#include "server/api/api.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "server/api/arrivals.hpp"
#include "server/api/routes.hpp"
#include "server/crypto.hpp"
#include "server/storage/games.hpp"
#include "server/storage/results.hpp"
#include "server/storage/settings.hpp"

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
                            Route{"GET", "/api/v1/profile", show_profile, true},
                            Route{"GET", "/healthz", show_health, true},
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
    try {
      database.write([&] {
        context.standings.catch_up(database);
        run_batch();
        if (const std::int64_t now = now_ms(); std::abs(now - pruned_ms) >= 500) {
          prune_open_games(database, now - context.options.game_seconds * std::int64_t{1000});
          prune_unranked_results(database, now - context.options.unranked_days * day_ms);
          pruned_ms = now;
        }
      });
    } catch (const DatabaseError&) {
      context.last_write_failed = true;
      throw;
    }
    context.last_write_failed = false;
  };
  return {.batch = 64, .around = in_transaction};
}

/// One look at the database serves all who were waiting, so no answer is older than its request.
Lane::Plan tables_plan(Context& context, Lane& writer) {
  const auto refreshed = [&context](Database& database, const std::function<void()>& run_batch) {
    refresh_tables(context, database);
    run_batch();
  };
  return {.batch = 256, .around = refreshed, .writer = &writer};
}

int worker_count() { return std::clamp<int>(std::thread::hardware_concurrency(), 2, 4); }

}  // namespace

struct Api::Parts {
  Parts(const ApiOptions& options, const DatabaseLocation& location, std::string secret, Vitals& vitals)
      : context{options, vitals,
                RateLimit(options.daily_megabytes * megabyte * quotas_per_address, std::chrono::days(1))},
        arrivals(std::move(secret), options.game_seconds * std::int64_t{1000}),
        by_address(options.address_rate),
        by_token(options.token_rate),
        names_by_address(options.name_rate),
        writer(location, vitals, writer_plan(context)),
        workers(location, vitals, {.threads = worker_count(), .writer = &writer}),
        tables(location, vitals, tables_plan(context, writer)) {}

  std::optional<Response> limit_rate(const Route& route, const Call& call) {
    const auto over = [](RateLimit& limit, const std::string& key,
                         const char* what) -> std::optional<Response> {
      const int seconds = limit.take(key);
      return seconds == 0 ? std::nullopt : std::optional(too_many_response(what, seconds));
    };
    const Request& request = call.request;
    // A table's first page comes from memory, like the page's files, and costs no more than a refusal.
    if (route.answer == show_table && !request.query.contains("offset")) return std::nullopt;
    if (route.answer == show_health) return std::nullopt;
    auto refusal = over(by_address, request.subscriber, "requests from this address");
    if (!refusal && !call.token_hash.empty())
      refusal = over(by_token, call.token_hash, "requests with this token");
    if (!refusal && route.answer == create_player) {
      refusal = over(names_by_address, request.subscriber, "new names from this address");
    }
    return refusal;
  }

  Context context;
  Arrivals arrivals;
  RateLimit by_address;
  RateLimit by_token;
  RateLimit names_by_address;
  Lane writer;
  Lane workers;
  Lane tables;
};

Api::Api(const ApiOptions& options, Database& database, Vitals& vitals)
    : parts_(
          std::make_unique<Parts>(options, database.location(), read_setting(database, "secret"), vitals)) {
  parts_->context.standings.catch_up(database);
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
    if (route.answer == finish_game)
      call.arrived_ms = parts_->arrivals.date(call.request, call.arrived_ms, reply);
    const std::string subscriber = call.request.subscriber;
    Work work = [&context = parts_->context, &route, call = std::move(call)](Database& database) {
      return route.answer(context, call, database);
    };
    return (route.reads_tables ? parts_->tables : parts_->workers)
        .post(subscriber, std::move(work), std::move(reply));
  }
  reply(allowed.empty() ? not_found_response() : wrong_method_response(allowed));
}

}  // namespace sapper::server
