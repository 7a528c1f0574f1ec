#pragma once

#include <cstdlib>
#include <filesystem>
#include <utility>

namespace sapper {

/// Where the user's database and games are kept; empty if there is no home. It is inline so that a program
/// without the server has it too.
inline std::filesystem::path data_folder() {
  for (const auto& [variable, below] :
       {std::pair("XDG_DATA_HOME", "sapper"), {"HOME", ".local/share/sapper"}}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && std::filesystem::path(value).is_absolute())
      return std::filesystem::path(value) / below;
  }
  return {};
}

}  // namespace sapper
