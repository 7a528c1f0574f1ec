#include "api/call.hpp"

namespace sapper::api {

bool Dispatch::may_go_on(Fields& fields, bool needs_game) {
  if (needs_game && !caller_.seat) fields.fail({"no-session", "No game has been started."});
  const Result<void> status = fields.status();
  if (!status) take_refusal(status.error());
  return status.has_value();
}

void Dispatch::take(Json&& json) { answer.emplace(std::move(json)); }

void Dispatch::take(const Result<void>& result) { result ? take(Json()) : take_refusal(result.error()); }

void Dispatch::take_refusal(const Error& error) { answer = std::unexpected(error); }

Result<Json> make_call(Calls calls, std::string_view name, const Json& request, Caller& caller) {
  Dispatch dispatch(name, request, caller);
  calls(dispatch);
  if (caller.seat) caller.seat->set_umpire(caller.umpire);
  return std::move(dispatch.answer);
}

}  // namespace sapper::api
