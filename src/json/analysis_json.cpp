#include "json/analysis_json.hpp"

namespace sapper {

std::vector<std::string> left_out_of(const Review& review) {
  if (!review.judged) return {"verdicts", "luck", "hints"};
  if (!review.luck) return {"luck"};
  return {};
}

}  // namespace sapper
