#pragma once

#include <string_view>

#include "sapper/picture/scan.hpp"

namespace sapper::cli {

/// By the signatures of the common formats, even those that only the page can decode.
bool looks_like_picture(std::string_view bytes);

Result<Scan> scan_picture_file(std::string_view bytes);

/// Says on standard error that the game is lost, and which cells are doubtful.
void tell_remarks(const Scan& scan, std::string_view where);

/// The position to solve, after those remarks.
Result<Position> position_in_picture(std::string_view bytes, std::string_view where);

}  // namespace sapper::cli
