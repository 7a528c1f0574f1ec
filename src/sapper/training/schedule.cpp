#include "sapper/training/schedule.hpp"

#include <array>

namespace sapper::training {

std::int64_t quick_ms(int proof_size) { return 6'000 + std::int64_t{3'000} * proof_size; }

DrillStanding standing_of(std::span<const DrillTry> tries, int proof_size, std::int64_t now_ms) {
  constexpr std::int64_t minute = 60'000;
  constexpr std::int64_t hour = 60 * minute;
  // Four hours short of whole days, so that a drill is back for someone who practises at the same time daily.
  constexpr std::array<std::int64_t, DrillStanding::last_stage> waits{10 * minute, 20 * hour, 68 * hour,
                                                                      164 * hour};
  int stage = 0;
  for (const DrillTry& one : tries) {
    if (!one.solved) stage = 0;
    if (one.solved && one.duration_ms <= quick_ms(proof_size)) ++stage;
    if (stage == DrillStanding::last_stage) return {stage};
  }
  // A try that lies well ahead was made under a wrong clock, which must not put the drill out of reach.
  if (tries.empty() || tries.back().at_ms > now_ms + hour) return {stage, now_ms};
  return {stage, tries.back().at_ms + waits[stage]};
}

}  // namespace sapper::training
