#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace sapper::training {

/// Later than any clock tells, and early enough that no sum of times overflows.
inline constexpr std::int64_t max_time_ms = 100'000'000'000'000;

struct DrillTry {
  /// Since 1970.
  std::int64_t at_ms = 0;
  std::int64_t duration_ms = 0;
  bool solved = false;
};

struct DrillStanding {
  static constexpr int last_stage = 4;

  /// The quick right answers since the last wrong one.
  int stage = 0;
  /// When it comes back; empty once it is learnt.
  std::optional<std::int64_t> due_ms;
};

/// The time within which an answer is quick, for a proof of so many sentences.
std::int64_t quick_ms(int proof_size);

/// `tries` are in the order in which they were made.
DrillStanding standing_of(std::span<const DrillTry> tries, int proof_size, std::int64_t now_ms);

}  // namespace sapper::training
