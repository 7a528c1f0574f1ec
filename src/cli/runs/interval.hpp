#pragma once

#include <cstdint>
#include <string>

#include "json/json.hpp"

namespace sapper::cli {

/// A measured share, and where the true one lies with 95 % confidence.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;

  /// The longer arm of the interval, so that `value` ± this holds all of it.
  double margin() const;
  /// "41.20 % (95 % interval: 40.24 to 42.17)".
  std::string text() const;
  /// Adds `key`, `ci95` and `interval`.
  void write_to(Json& json, const char* key) const;
};

/// Wilson's interval, which also holds for a few games, and for all or none won.
Estimate win_rate(std::int64_t wins, std::int64_t games);

/// One player's win rate less another's on the same boards, from the games that only one of them won. Bonett
/// and Price's interval.
Estimate paired_difference(std::int64_t only_one, std::int64_t only_other, std::int64_t games);

}  // namespace sapper::cli
