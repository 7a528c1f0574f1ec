#pragma once

#include "sapper/formats/recording.hpp"

// RMV 1 and 2, of Viennasweeper.

namespace sapper {

bool looks_like_rmv(std::string_view file);
Result<Recording> read_rmv(std::string_view file);

}  // namespace sapper
