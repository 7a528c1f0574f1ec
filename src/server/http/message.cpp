#include "server/http/message.hpp"

#include <fmt/core.h>

#include "json/json.hpp"

namespace sapper::server {

Response text_response(int status, const char* type, std::string text) {
  return {status,
          {{"Content-Type", type}, {"Cache-Control", "no-store"}},
          std::make_shared<const std::string>(std::move(text))};
}

Response json_response(int status, std::string text) {
  return text_response(status, "application/json", std::move(text));
}

Response error_response(int status, const Error& error) { return json_response(status, to_text(error)); }

Response retry_response(int status, const Error& error, int seconds) {
  Response response = error_response(status, error);
  response.headers.emplace_back("Retry-After", std::to_string(seconds));
  return response;
}

Response too_large_response(int status, const char* part, std::size_t bytes) {
  return error_response(status, {fmt::format("{}-too-large", part),
                                 fmt::format("A request's {} may be at most {} bytes.", part, bytes),
                                 {{"max", bytes}}});
}

Response busy_response() { return retry_response(503, {"busy", "The server is busy."}, 1); }

Response not_found_response() {
  return error_response(404, {"not-found", "There is nothing at this address."});
}

Response wrong_method_response(std::string allowed) {
  Response response = error_response(405, {"wrong-method", "This address takes only " + allowed + ".", {}});
  response.headers.emplace_back("Allow", std::move(allowed));
  return response;
}

}  // namespace sapper::server
