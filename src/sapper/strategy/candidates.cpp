#include "sapper/strategy/candidates.hpp"

#include <algorithm>
#include <utility>

#include "sapper/strategy/solver_names.hpp"
#include "sapper/strategy/wide_loops.hpp"

namespace sapper::strategy {
namespace {

struct Neighbourhood {
  int unknown = 0;
  /// Unknown cells that touch no clue.
  int fresh = 0;
  float mines = 0;
  float safest = 1;
  /// How boxed in the neighbours are, added up.
  float cramped = 0;
};

Neighbourhood neighbourhood_of(const Outlook& outlook, Spot spot) {
  const Knowledge& knowledge = outlook.knowledge();
  Neighbourhood around;
  knowledge.for_each_unknown_around(spot, [&](Spot other) {
    ++around.unknown;
    around.fresh += knowledge.clues_around(other) == 0 ? 1 : 0;
    around.mines += outlook.risks()[other];
    around.safest = std::min(around.safest, outlook.risks()[other]);
    around.cramped += 1 - static_cast<float>(std::popcount(knowledge.unknown_around(other))) / 8;
  });
  return around;
}

/// Far from every clue, cells differ only in how many neighbours they have. Corners are all kept, since
/// what lies beyond their neighbours matters more.
class FarCells {
 public:
  bool is_repeat(const Knowledge& knowledge, Spot spot) {
    const Directions unknown = knowledge.unknown_around(spot);
    const int neighbours = std::popcount(unknown);
    if (knowledge.clues_around(spot) != 0 || knowledge.need(spot) != 0 || neighbours <= 3) return false;
    Directions clues = 0;
    if (neighbours == 8) {
      for (const Spot row : {spot - knowledge.stride(), spot, spot + knowledge.stride()}) {
        clues |=
            knowledge.clues_around(row - 1) | knowledge.clues_around(row) | knowledge.clues_around(row + 1);
      }
    } else {
      knowledge.for_each_unknown_around(spot, [&](Spot other) { clues |= knowledge.clues_around(other); });
    }
    return clues == 0 && std::exchange(seen_[neighbours], true);
  }

 private:
  std::array<bool, 9> seen_{};
};

}  // namespace

SAPPER_WIDE_LOOPS void list_candidates(const Outlook& outlook, const Traps& traps,
                                       const PromiseNetwork& promise, int safety_margin,
                                       std::vector<Candidate>& candidates) {
  const Knowledge& knowledge = outlook.knowledge();
  const float* risks = outlook.risks();
  Spot safest = -1;
  float least_risk = 2;
  knowledge.for_each_unknown([&](Spot spot) {
    if (risks[spot] >= least_risk) [[likely]]
      return;
    least_risk = risks[spot];
    safest = spot;
  });
  const auto cells = static_cast<float>(knowledge.unknown_count());
  const float density = std::min(0.6F, static_cast<float>(knowledge.mines_left()) / cells);

  candidates.clear();
  if (safest < 0) return;
  // Only a part in a 50/50 makes up for much risk. If every safer cell is dead, look again at the rest.
  const float share = static_cast<float>(1000 - safety_margin) / 1000;
  for (const float least_safety : {share * (1 - least_risk), 0.F}) {
    FarCells far_cells;
    knowledge.for_each_unknown([&](Spot spot) {
      const float safety = 1 - risks[spot];
      if (safety < 0.6F * least_safety || far_cells.is_repeat(knowledge, spot)) return;
      const Traps::Roles roles = traps.roles(spot);
      if (safety + (roles.flank + roles.inside) / 2 < least_safety) return;
      const Prospect prospect = outlook.prospect(spot);
      if (prospect.dead) return;
      const Neighbourhood around = neighbourhood_of(outlook, spot);
      const PromiseNetwork::Input inputs{4 * risks[spot],
                                         4 * least_risk,
                                         prospect.progress,
                                         prospect.clearing,
                                         prospect.spread,
                                         static_cast<float>(around.unknown) / 8,
                                         static_cast<float>(around.fresh) / 8,
                                         around.mines / 3,
                                         3 * around.safest,
                                         around.cramped / 3,
                                         static_cast<float>(std::popcount(knowledge.clues_around(spot))) / 4,
                                         std::min(2.F, 2 * roles.flank / safety),
                                         std::min(2.F, 2 * roles.inside),
                                         cells / (cells + 40),
                                         3 * density,
                                         4 * least_risk * prospect.progress};
      candidates.push_back({spot, safety, safety * exp_2(promise(inputs)), inputs});
    });
    if (!candidates.empty()) return;
  }
  candidates.push_back({safest, 1 - least_risk, 1});
}

void keep_best(std::vector<Candidate>& candidates, int count, int margin) {
  const double least = std::ranges::max(candidates, {}, &Candidate::worth).worth * (1 - margin / 1000.);
  std::erase_if(candidates, [&](const Candidate& candidate) { return candidate.worth < least; });
  std::ranges::sort(candidates, [](const Candidate& a, const Candidate& b) {
    return a.worth != b.worth ? a.worth > b.worth : a.spot < b.spot;
  });
  if (std::ssize(candidates) > count) candidates.resize(count);
}

}  // namespace sapper::strategy
