#pragma once

#include <cstdint>
#include <string>

#include "sapper/game/spec.hpp"

namespace sapper::cli {

/// "Expert, no guess: chain". No two kinds have the same.
std::string title_of(const GameSpec& spec);

/// "12.345 s".
std::string exact_time(std::int64_t time_ms);
/// "1:05".
std::string clock_time(std::int64_t time_ms);
/// "12.5 %". Only what is certain is written as 0 or 100.
std::string percent(double chance);
/// "(3,4)", as proofs name a cell.
std::string cell_name(Cell cell);

}  // namespace sapper::cli
