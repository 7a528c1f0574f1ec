#pragma once

#include <array>
#include <ctime>
#include <string>

namespace sapper::cli {

/// Now, in the local time zone, in a format of `strftime`.
inline std::string local_time(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, std::localtime(&now))};
}

inline std::string local_today() { return local_time("%Y-%m-%d"); }

}  // namespace sapper::cli
