#pragma once

#include <string>
#include <string_view>

#include "server/http/message.hpp"

namespace sapper::server {

/// Fills in the request's path and query. False if the target is malformed.
bool read_target(std::string_view target, Request& request);

/// Now, as the Date header has it.
std::string http_date();

}  // namespace sapper::server
