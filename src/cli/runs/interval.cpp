#include "cli/runs/interval.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace sapper::cli {
namespace {

constexpr double z_95 = 1.96;

}  // namespace

double Estimate::margin() const { return std::max(value - low, high - value); }

std::string Estimate::text() const {
  return fmt::format("{:.2f} % (95 % interval: {:.2f} to {:.2f})", 100 * value, 100 * low, 100 * high);
}

void Estimate::write_to(Json& json, const char* key) const {
  json[key] = value;
  json["ci95"] = margin();
  json["interval"] = {low, high};
}

Estimate win_rate(std::int64_t wins, std::int64_t games) {
  if (games == 0) return {0, 0, 1};
  const auto count = static_cast<double>(games);
  const double rate = static_cast<double>(wins) / count;
  const double pull = z_95 * z_95 / count;
  const double centre = (rate + pull / 2) / (1 + pull);
  const double arm = z_95 * std::sqrt((rate * (1 - rate) + pull / 4) / count) / (1 + pull);
  return {rate, wins == 0 ? 0 : centre - arm, wins == games ? 1 : centre + arm};
}

Estimate paired_difference(std::int64_t only_one, std::int64_t only_other, std::int64_t games) {
  if (games == 0) return {0, -1, 1};
  // As if each had won one more game alone.
  const auto count = static_cast<double>(games + 2);
  const double one = static_cast<double>(only_one + 1) / count;
  const double other = static_cast<double>(only_other + 1) / count;
  const double centre = one - other;
  const double arm = z_95 * std::sqrt((one + other - centre * centre) / count);
  return {static_cast<double>(only_one - only_other) / static_cast<double>(games),
          std::max(-1., centre - arm), std::min(1., centre + arm)};
}

}  // namespace sapper::cli
