#include "server/http/request_text.hpp"

#include <array>
#include <boost/url/parse.hpp>
#include <ctime>

namespace sapper::server {

bool read_target(std::string_view target, Request& request) {
  // Not `parse_query`, which in Boost 1.81 reads past the end of its text.
  auto url = boost::urls::parse_origin_form(target);
  // Browsers leave characters such as | and [ unescaped in a link to the page, which reads its own query.
  if (!url && !target.starts_with("/api/"))
    url = boost::urls::parse_origin_form(target.substr(0, target.find('?')));
  if (!url) return false;
  request.path = url->path();
  for (const auto& parameter : url->params()) request.query[parameter.key] = parameter.value;
  return true;
}

std::string http_date() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> text{};
  return {text.data(),
          std::strftime(text.data(), text.size(), "%a, %d %b %Y %T GMT", gmtime_r(&now, &parts))};
}

}  // namespace sapper::server
