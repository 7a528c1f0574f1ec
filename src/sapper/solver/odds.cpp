#include "sapper/solver/odds.hpp"

#include <limits>

#include "sapper/solver/conflict.hpp"
#include "sapper/solver/counter.hpp"

namespace sapper {
namespace {

Odds blank_odds(const Position& position, OddsStatus status) {
  return {status, std::vector(position.tiles.size(), std::numeric_limits<double>::quiet_NaN())};
}

Odds collect_odds(const Position& position, OddsStatus status, const counting::Knowledge& knowledge,
                  const counting::Counter& counter) {
  using counting::Fact;
  Odds odds = blank_odds(position, status);
  odds.mined.reserve(std::min(position.mines, 128));
  for (int row = 0; row < position.size.height; ++row) {
    const counting::Spot first = knowledge.spot({0, row});
    double* probabilities = &odds.probabilities[position.size.index({0, row})];
    for (int col = 0; col < position.size.width; ++col) {
      const Fact fact = knowledge[first + col];
      if (fact == Fact::clue || fact == Fact::blank) continue;
      const double risk = fact == Fact::unknown ? counter.risk(first + col) : fact == Fact::mine ? 1 : 0;
      probabilities[col] = risk;
      if (risk == 0) odds.safe.push_back({col, row});
      if (risk == 1) odds.mined.push_back({col, row});
    }
  }
  return odds;
}

}  // namespace

Odds analyze(const Position& position, Budget budget) {
  counting::Knowledge knowledge(position);
  counting::Counter counter;
  // Settling cells first cuts parts into smaller ones, and is all that a part beyond the budget will get.
  constexpr int most_pair_passes = 16;
  for (int pass = 0; knowledge.propagate() && pass < most_pair_passes && knowledge.compare_pairs();) ++pass;

  std::optional<counting::Spot> fault = knowledge.broken_clue();
  if (!fault) {
    const OddsStatus status = counter.count(knowledge, budget);
    if (status != OddsStatus::impossible) return collect_odds(position, status, knowledge, counter);
    fault = counter.impossible_near();
  }
  Odds odds = blank_odds(position, OddsStatus::impossible);
  odds.conflict =
      counting::find_conflict(position, fault ? std::optional(knowledge.cell(*fault)) : std::nullopt, budget);
  return odds;
}

}  // namespace sapper
