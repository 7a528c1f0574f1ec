#pragma once

#include <string_view>

#include "sapper/picture/scan.hpp"

namespace sapper::cli {

/// By the signatures of the common formats, even those that only the page can decode.
bool looks_like_picture(std::string_view bytes);

/// Takes PNG and JPEG. One that is too large is refused by its header.
Result<Scan> scan_picture_file(std::string_view bytes);

/// Names the doubtful cells on standard error, if there are any.
void tell_doubts(const Scan& scan, std::string_view where);

/// The position to solve, with remarks on what was assumed. `mines` overrules the picture. If nothing gives
/// the count, it is the usual one for the size or else, unless `needs_count`, left open.
Result<Position> position_in_picture(std::string_view bytes, std::optional<std::int64_t> mines,
                                     bool needs_count, std::string_view where);

}  // namespace sapper::cli
