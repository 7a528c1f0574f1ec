#include "sapper/solver/odds.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "sapper/solver/conflict.hpp"
#include "sapper/solver/examine.hpp"

namespace sapper {
namespace {

constexpr double no_figure = std::numeric_limits<double>::quiet_NaN();

Odds blank_odds(const Position& position, OddsStatus status) {
  return {status, std::vector(position.tiles.size(), no_figure)};
}

Odds collect_odds(const Position& position, OddsStatus status, counting::Knowledge& knowledge,
                  const counting::Counter& counter) {
  using counting::Fact;
  using counting::Spot;
  counter.settle_proven(knowledge);
  Odds odds{status, std::vector<double>(position.tiles.size())};
  // In the order of `Fact`.
  const std::array<double, 5> risks{no_figure, counter.interior_risk(), no_figure, 1, 0};
  for (int row = 0; row < position.size.height; ++row) {
    const Fact* facts = knowledge.facts() + knowledge.spot({0, row});
    std::transform(facts, facts + position.size.width, &odds.probabilities[position.size.index({0, row})],
                   [&](Fact fact) { return risks[std::to_underlying(fact)]; });
  }
  for (const Spot spot : counter.frontier().cells()) {
    odds.probabilities[position.size.index(knowledge.cell(spot))] = counter.risk(spot);
  }
  const auto list = [&](Fact fact, std::size_t count) {
    std::vector<Cell> cells(count);
    knowledge.for_each_with(fact,
                            [&, next = cells.begin()](Spot spot) mutable { *next++ = knowledge.cell(spot); });
    return cells;
  };
  odds.safe = list(Fact::safe, knowledge.found_safe().size());
  odds.mined = list(Fact::mine, position.mines - knowledge.mines_left());
  return odds;
}

}  // namespace

bool counting::settle_easy(Knowledge& knowledge) {
  constexpr int most_pair_passes = 16;
  for (int pass = 0; knowledge.propagate() && pass < most_pair_passes && knowledge.compare_pairs();) ++pass;
  return !knowledge.broken_clue();
}

Odds counting::examine(const Position& position, Budget budget, Counter& counter) {
  Knowledge knowledge;
  // Settling cells first cuts parts into smaller ones, and is all that a part beyond the budget will get.
  const bool met = knowledge.load_and_propagate(position) && settle_easy(knowledge);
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
