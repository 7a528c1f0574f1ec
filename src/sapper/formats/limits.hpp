#pragma once

#include <cstddef>
#include <string>

#include "sapper/board/error.hpp"

namespace sapper {

/// For text: room for the largest board at a character a cell.
inline constexpr std::size_t max_file_bytes = std::size_t{128} << 20;

inline std::unexpected<Error> refuse_file_size(std::size_t max_bytes) {
  const auto megabytes = static_cast<std::int64_t>(max_bytes >> 20);
  return refuse("file-too-large",
                "The file is larger than the limit of " + std::to_string(megabytes) + " MiB.",
                {{"max", megabytes}});
}

}  // namespace sapper
