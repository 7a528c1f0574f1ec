#pragma once

#include "json/json.hpp"
#include "sapper/training/daily.hpp"
#include "sapper/training/puzzle.hpp"

// docs/learning.md describes these shapes.

namespace sapper {

/// For a puzzle that asks for a safe cell.
Json puzzle_json(const training::Puzzle& puzzle);

Json daily_json(training::Date date, const training::DailyBoard& daily);

}  // namespace sapper
