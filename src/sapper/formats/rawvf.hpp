#pragma once

#include "sapper/formats/recording.hpp"

// RAWVF, the community's text format.

namespace sapper {

/// A bound on the times of events, either way from 0.
inline constexpr std::int64_t max_rawvf_seconds = 4'000'000'000;

bool looks_like_rawvf(std::string_view text);
Result<Recording> read_rawvf(std::string_view text);
Result<std::string> write_rawvf(const Replay& replay);

}  // namespace sapper
