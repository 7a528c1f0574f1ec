#pragma once

#include "sapper/formats/recording.hpp"

// EVF, of Metasweeper.

namespace sapper {

bool looks_like_evf(std::string_view file);
/// Versions 0 to 4.
Result<Recording> read_evf(std::string_view file);
/// Version 4, with no checksum.
Result<std::string> write_evf(const Replay& replay);

}  // namespace sapper
