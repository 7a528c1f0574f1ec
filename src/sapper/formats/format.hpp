#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sapper/board/names.hpp"

namespace sapper {

enum class Format { sapper, avf, rmv, mvf, evf, rawvf, mbf, mine, mines_id, board_link, layout };

constexpr auto names_of(Format /*tag*/) {
  return std::array{"sapper", "avf",  "rmv",      "mvf",        "evf",   "rawvf",
                    "mbf",    "mine", "mines-id", "board-link", "layout"};
}

/// By the extension, in either case.
std::optional<Format> format_of_name(std::string_view file_name);
/// By a signature, or else by the shape of the first bytes.
std::optional<Format> format_of_bytes(std::string_view file);

}  // namespace sapper
