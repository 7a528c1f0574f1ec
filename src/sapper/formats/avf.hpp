#pragma once

#include "sapper/formats/recording.hpp"

// AVF, of Minesweeper Arbiter.

namespace sapper {

bool looks_like_avf(std::string_view file);
Result<Recording> read_avf(std::string_view file);

}  // namespace sapper
