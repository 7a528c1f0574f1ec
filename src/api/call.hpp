#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <type_traits>

#include "json/shape.hpp"
#include "sapper/game/session.hpp"
#include "sapper/umpire/umpire.hpp"

// A call is a plain function. It takes any of these, in any order:
//
//   const Request&    a struct with a shape (json/shape.hpp)
//   const Progress&   to tell the caller how far it has come
//   Session&          the caller's game
//   Seat&             the place of that game, to start another
//
// It returns nothing, or anything that can be a field, by itself or in a `Result`. A table gives the calls
// their names: see play_calls.hpp and study_calls.hpp.

namespace sapper::api {

/// Told the share of the work that is done, from 0 to 1. Returning false asks the call to stop.
using Progress = std::function<bool(double)>;
using Seat = std::optional<Session>;

/// What a caller keeps between calls.
struct Caller {
  Seat seat;
  Progress progress = [](double /*share*/) { return true; };
  /// For games under a guess rule.
  Session::Umpire umpire = umpire_event;
};

struct NoRequest {};
void shape_of(auto& /*field*/, Of<NoRequest> auto& /*request*/) {}

template <class... Parameters>
struct RequestAmong : std::type_identity<NoRequest> {};
template <class First, class... Rest>
struct RequestAmong<First, Rest...> : RequestAmong<Rest...> {};
template <Shaped First, class... Rest>
struct RequestAmong<const First&, Rest...> : std::type_identity<First> {};

template <class Returned>
struct AnswerIn : std::type_identity<Returned> {};
template <class Answer>
struct AnswerIn<Result<Answer>> : std::type_identity<Answer> {};

/// Goes through a table, and makes the call of one name.
class Dispatch {
 public:
  Dispatch(std::string_view name, const Json& request, Caller& caller)
      : name_(name), request_(request), caller_(caller) {}

  template <class Returned, class... Parameters>
  void operator()(std::string_view name, Returned (*call)(Parameters...)) {
    if (name != name_) return;
    typename RequestAmong<Parameters...>::type request;
    Fields fields(request_);
    read_fields(fields, request);
    if (!may_go_on(fields, (std::same_as<Parameters, Session&> || ...))) return;
    if constexpr (std::is_void_v<Returned>) {
      call(argument<Parameters>(request)...);
      take(Json());
    } else {
      take(call(argument<Parameters>(request)...));
    }
  }

  Result<Json> answer = refuse("unknown-call", "There is no such call.");

 private:
  bool may_go_on(Fields& fields, bool needs_game);
  void take(Json&& json);
  void take(const Result<void>& result);
  void take_refusal(const Error& error);

  template <class Answer>
  void take(const Answer& value) {
    take(json_of(value));
  }
  template <class Answer>
  void take(const Result<Answer>& result) {
    result ? take(*result) : take_refusal(result.error());
  }

  template <class Parameter, class Request>
  Parameter argument(const Request& request) {
    if constexpr (std::same_as<Parameter, Session&>) {
      return *caller_.seat;
    } else if constexpr (std::same_as<Parameter, Seat&>) {
      return caller_.seat;
    } else if constexpr (std::same_as<Parameter, const Progress&>) {
      return caller_.progress;
    } else {
      return request;  // NOLINT(bugprone-return-const-ref-from-parameter): it outlives the call.
    }
  }

  std::string_view name_;
  const Json& request_;
  Caller& caller_;
};

/// One table, as `play_calls<Dispatch>`.
using Calls = void (*)(Dispatch&);

/// Bulk in the request and in the answer is JSON's binary type.
Result<Json> make_call(Calls calls, std::string_view name, const Json& request, Caller& caller);

}  // namespace sapper::api
