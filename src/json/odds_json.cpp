#include "json/odds_json.hpp"

#include <cmath>

namespace sapper {

Json odds_json(const Odds& odds) {
  Json::array_t probabilities;
  probabilities.reserve(odds.probabilities.size());
  for (const double chance : odds.probabilities) {
    probabilities.push_back(std::isnan(chance) ? Json() : Json(chance));
  }
  Json json{{"status", odds.status}, {"safe", odds.safe}, {"mined", odds.mined}, {"conflict", odds.conflict}};
  if (odds.estimated) json["estimated"] = true;
  json["probabilities"] = std::move(probabilities);
  return json;
}

}  // namespace sapper
