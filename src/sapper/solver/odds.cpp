#include "sapper/solver/odds.hpp"

#include <limits>

#include "sapper/solver/conflict.hpp"
#include "sapper/solver/examine.hpp"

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

bool counting::settle_easy(Knowledge& knowledge) {
  constexpr int most_pair_passes = 16;
  for (int pass = 0; knowledge.propagate() && pass < most_pair_passes && knowledge.compare_pairs();) ++pass;
  return !knowledge.broken_clue();
}

Odds counting::examine(const Position& position, Budget budget, Counter& counter) {
  Knowledge knowledge(position);
  // Settling cells first cuts parts into smaller ones, and is all that a part beyond the budget will get.
  const bool met = settle_easy(knowledge);
  const OddsStatus status = met ? counter.count(knowledge, budget) : OddsStatus::impossible;
  if (status != OddsStatus::impossible) return collect_odds(position, status, knowledge, counter);
  Odds odds = blank_odds(position, status);
  if (const auto fault = met ? counter.impossible_near() : knowledge.broken_clue()) {
    odds.conflict = {knowledge.cell(*fault)};
  }
  return odds;
}

Odds analyze(const Position& position, Budget budget) {
  counting::Counter counter;
  Odds odds = counting::examine(position, budget, counter);
  if (odds.status == OddsStatus::impossible) {
    const auto near = odds.conflict.empty() ? std::nullopt : std::optional(odds.conflict.front());
    odds.conflict = counting::find_conflict(position, near, budget);
  }
  return odds;
}

}  // namespace sapper
