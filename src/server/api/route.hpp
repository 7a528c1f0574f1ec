#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "server/api/bodies.hpp"
#include "server/api/lane.hpp"

// A route is a plain function that returns an `Answer`. It takes any of these, in any order:
//
//   const SHAPED&     its JSON body or, for GET, its query; or a `Document` as its body
//   const Player&     the token's player, without whom the request is refused
//   const Room&       the room that the path names; the route then runs on the hub's thread
//   Database&         a connection for reading
//   Context&, const Call&
//
// The table in routes.hpp gives the routes their addresses.

namespace sapper::server {

struct Call {
  Request request;
  /// What stands for the `{id}` or `{code}` of the path.
  std::string subject;
  /// Empty if the request has no token.
  std::string token_hash;
  /// When the whole request had first arrived; a wait in a queue must not count as playing time.
  std::int64_t arrived_ms = 0;
};

/// The token in an Authorization header, or nothing.
std::string_view bearer_of(std::string_view authorization);

Response document_response(int status, const char* media, Document document);

template <class Body, int Status = 200>
struct Answer {
  Answer(Body body) {  // NOLINT(performance-unnecessary-value-param): a document is moved.
    if constexpr (Shaped<Body>) {
      step = json_response(Status, to_text(json_of(body)));
    } else if constexpr (std::derived_from<Body, Document>) {
      step = document_response(Status, Body::media, std::move(body));
    } else {
      step = Response{Status};
    }
  }
  /// A refusal, or a body that was written earlier.
  Answer(Response response) : step(std::move(response)) {}
  /// The rest of the work, which must give one of the above. It is a `Write`; only for a route that takes a
  /// room does it run on a worker, with no transaction.
  template <std::invocable<Database&> Rest>
  Answer(Rest rest)
      : step(Write([rest = std::move(rest)](Database& database) mutable {
          return std::get<Response>(Answer(rest(database)).step);
        })) {}

  Step step;
};

/// Where a route runs, unless it takes a room.
enum class Runs {
  on_workers,
  /// On the one thread that keeps the tables, just after they were brought up to date.
  with_tables,
  /// On the network thread, with no database.
  at_once,
};

/// What a route's signature cannot say.
struct RouteFacts {
  std::string_view method;
  std::string_view path;
  std::string_view summary;
  /// What the fields' names and types leave unsaid.
  std::string_view details;
  /// Statuses and their codes, beyond those that follow from what the route takes.
  std::vector<std::pair<int, std::string_view>> refusals;
  Runs runs = Runs::on_workers;
  bool admits_banned = false;
  /// See `Arrivals`.
  bool dated_by_arrival = false;
  /// Without an offset, a request is not counted against a rate.
  bool first_page_is_free = false;
  /// Of a JSON body. `--max-body-bytes` holds too.
  std::size_t max_body_bytes = 4096;
};

template <class... Parameters>
struct SentAmong : std::type_identity<NoBody> {};
template <class First, class... Rest>
struct SentAmong<First, Rest...> : SentAmong<Rest...> {};
template <class First, class... Rest>
  requires Shaped<First> || std::derived_from<First, Document>
struct SentAmong<const First&, Rest...> : std::type_identity<First> {};

template <class Wanted, class... Parameters>
inline constexpr bool takes = (std::same_as<Parameters, const Wanted&> || ...);

}  // namespace sapper::server
