#pragma once

#include "sapper/formats/recording.hpp"

// MVF, of Minesweeper Clone 0.8 to 2007.

namespace sapper {

bool looks_like_mvf(std::string_view file);
Result<Recording> read_mvf(std::string_view file);

}  // namespace sapper
