#pragma once

#include "json/json.hpp"
#include "sapper/analysis/metrics.hpp"
#include "sapper/analysis/review.hpp"

// docs/review.md describes these shapes.

namespace sapper {

void to_json(Json& json, const BoardMetrics& metrics);
void to_json(Json& json, const GameMetrics& metrics);
void to_json(Json& json, const Review& review);

}  // namespace sapper
