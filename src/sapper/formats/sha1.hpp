#pragma once

#include <string>
#include <string_view>

namespace sapper {

/// The 20 bytes of FIPS 180's SHA-1. Mines game IDs are masked with it; nothing here relies on it for
/// security.
std::string sha1(std::string_view message);

}  // namespace sapper
