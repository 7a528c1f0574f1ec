#include "sapper/strategy/odds_account.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "sapper/strategy/player.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {
namespace {

/// More layouts of a part are not listed to be counted.
constexpr int most_counted_in_a_part = 10'000;
/// The logarithm of a count is good to nine digits, so a count up to this can be had back from it.
constexpr double most_counted_on_a_board = 1'000'000;

/// The chance of one layout of a part, which depends only on how many mines it has.
double chance_of_layout(const Situation& situation, const Region& part, CellSet mines) {
  Situation supposed{situation.knowledge};
  for (int place = 0; place < std::ssize(part.cells()); ++place) {
    supposed.knowledge.settle(part.cells()[place], (mines >> place & 1) != 0 ? Fact::mine : Fact::safe);
  }
  return supposed.count(budget_per_count) ? exp_2(supposed.counter.entropy() - situation.counter.entropy())
                                          : 0;
}

void account_for_part(const Situation& situation, Spot spot, OddsAccount& account) {
  const Frontier& frontier = situation.counter.frontier();
  int index = 0;
  while (frontier.parts()[index].end_group <= frontier.group_of(spot)) ++index;
  Region part;
  if (!part.take_part(situation.knowledge, situation.counter, index, most_counted_in_a_part)) return;

  std::map<int, double> chances;
  std::vector<CellSet> layouts;
  for (const CellSet mines : part.layouts()) {
    const auto [entry, is_new] = chances.try_emplace(std::popcount(mines));
    if (is_new) entry->second = chance_of_layout(situation, part, mines);
    if (entry->second > 0) layouts.push_back(mines);
  }
  std::erase_if(chances, [](const auto& entry) { return entry.second == 0; });
  if (chances.size() == 1) {
    const auto is_mined = [place = part.place_of(spot)](CellSet mines) { return (mines >> place & 1) != 0; };
    account.count = {std::ranges::count_if(layouts, is_mined), std::ssize(layouts)};
  }
  if (layouts.size() > OddsAccount::max_layouts) return;

  const auto cells_of = [&](CellSet set) {
    std::vector<Cell> cells;
    for_each_bit(set, [&](int place) { cells.push_back(situation.knowledge.cell(part.cells()[place])); });
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.row, cell.col); });
    return cells;
  };
  const auto chance_of = [&](CellSet mines) { return chances[std::popcount(mines)]; };
  std::ranges::sort(layouts, {}, [&](CellSet mines) { return std::pair(-chance_of(mines), mines); });
  account.cells = cells_of(~CellSet{0} >> (Region::max_cells - part.cells().size()));
  for (const CellSet mines : layouts) account.layouts.push_back({cells_of(mines), chance_of(mines)});
}

}  // namespace
}  // namespace sapper::strategy

namespace sapper {

OddsAccount explain_odds(const Position& position, Cell cell) {
  using namespace strategy;
  const Odds odds = analyze(position, budget_per_count);
  const double risk = odds.probabilities[position.size.index(cell)];
  if (std::isnan(risk)) return {};
  OddsAccount account{risk};
  if (odds.status != OddsStatus::exact || odds.estimated || risk == 0 || risk == 1) return account;

  Situation situation;
  situation.knowledge.load(position);
  if (!situation.count_afresh(budget_per_count)) return account;
  const Spot spot = situation.knowledge.spot(cell);
  if (situation.counter.frontier().group_of(spot) == Frontier::none) {
    const int cells = situation.counter.interior().cells;
    account.interior = {cells, cells * risk};
  } else {
    account_for_part(situation, spot, account);
  }
  if (const double layouts = exp_2(situation.counter.entropy());
      !account.count && layouts <= most_counted_on_a_board) {
    account.count = {std::llround(risk * layouts), std::llround(layouts), true};
  }
  return account;
}

}  // namespace sapper
