#include "json/analysis_json.hpp"

namespace sapper {

std::vector<std::string> left_out_of(const Review& review) {
  if (!review.judged) return {"verdicts", "luck", "hints", "chances"};
  if (!review.luck) return {"luck", "chances"};
  if (!review.given_away) return {"chances"};
  return {};
}

}  // namespace sapper
