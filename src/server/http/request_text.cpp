#include "server/http/request_text.hpp"

#include <algorithm>
#include <array>
#include <boost/url/parse.hpp>
#include <boost/url/parse_query.hpp>
#include <ctime>

namespace sapper::server {

bool read_target(std::string_view target, Request& request) {
  const std::size_t mark = std::min(target.find('?'), target.size());
  const auto url = boost::urls::parse_origin_form(target.substr(0, mark));
  if (!url) return false;
  request.path = url->path();
  if (mark == target.size()) return true;
  // Browsers leave characters such as | and [ unescaped in a link to the page, which reads its own query.
  const auto query = boost::urls::parse_query(target.substr(mark + 1));
  if (!query) return !request.path.starts_with("/api/");
  for (const auto& parameter : *query) request.query[parameter.key.decode()] = parameter.value.decode();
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
