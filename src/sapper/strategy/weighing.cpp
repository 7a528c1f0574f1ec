#include "sapper/strategy/weighing.hpp"

#include <algorithm>
#include <cmath>

#include "sapper/strategy/player.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {
namespace {

/// The cells that the strong player tries at each guess after the first.
constexpr int narrow_width = 3;
/// What a search of that width may miss.
constexpr double narrow_error = 0.015;

class LayoutSearch {
 public:
  LayoutSearch(const Situation& situation, const Region& region) : situation_(situation), region_(region) {}

  struct Score {
    Spot spot;
    int wins;
  };

  /// Best first, and among equals the safest. Empty if the steps run out.
  std::vector<Score> run(const Agenda& agenda, Endgame::Limits limits, const GoOn& go_on) {
    endgame_.start(region_, limits, go_on);
    const bool has_safe_cells = !situation_.knowledge.found_safe().empty();
    if (!(has_safe_cells ? find_safe(agenda.listed) : find_best(agenda.listed))) return {};
    for (const Spot spot : agenda.others) {
      if (std::ranges::count(scores_, spot, &Score::spot) > 0) continue;
      const bool safe = situation_.knowledge[spot] == Fact::safe;
      const auto wins = safe ? scores_[0].wins : endgame_.wins(region_.place_of(spot));
      if (!wins) return {};
      // Only a narrow search can find more after a guess than after a safe cell.
      add({spot, has_safe_cells ? std::min(*wins, scores_[0].wins) : *wins});
    }
    return scores_;
  }

 private:
  /// Opening a safe cell never does harm, so all of them are best.
  bool find_safe(int listed) {
    const auto wins = endgame_.wins(std::nullopt);
    if (!wins) return false;
    situation_.knowledge.for_each_with(Fact::safe, [&](Spot spot) {
      if (std::ssize(scores_) < listed) add({spot, *wins});
    });
    return true;
  }

  bool find_best(int listed) {
    std::vector<Spot> spots = region_.cells();
    std::ranges::sort(spots, {}, [&](Spot spot) { return std::pair(mines_on(spot), spot); });
    for (const Spot spot : spots) {
      const int to_beat = std::ssize(scores_) < listed ? -1 : scores_.back().wins;
      if (std::ssize(region_.layouts()) - mines_on(spot) <= to_beat) break;
      const auto wins = endgame_.wins(region_.place_of(spot), to_beat);
      if (!wins) return false;
      if (*wins > to_beat) add({spot, *wins});
      if (std::ssize(scores_) > listed) scores_.pop_back();
    }
    return true;
  }

  long mines_on(Spot spot) const {
    if (situation_.knowledge[spot] == Fact::safe) return 0;
    return std::lround(situation_.counter.risk(spot) * static_cast<double>(region_.layouts().size()));
  }

  void add(Score score) {
    const auto rank = [&](Score one) { return std::tuple(-one.wins, mines_on(one.spot), one.spot); };
    scores_.insert(std::ranges::upper_bound(scores_, rank(score), {}, rank), score);
  }

  const Situation& situation_;
  const Region& region_;
  Endgame endgame_;
  std::vector<Score> scores_;
};

}  // namespace

std::optional<WeighedSpots> weigh_by_search(const Situation& situation, const Agenda& agenda,
                                            SearchLimits limits, const GoOn& go_on) {
  Region region;
  if (!region.take_all(situation.knowledge, situation.counter, limits.layouts)) return std::nullopt;
  region.read_safe_cells(situation.knowledge);
  const Endgame::Limits breadth{.steps = limits.steps,
                                .width = limits.exact ? Region::max_cells : narrow_width};
  const auto scores = LayoutSearch(situation, region).run(agenda, breadth, go_on);
  if (scores.empty()) return std::nullopt;

  const auto layouts = static_cast<double>(region.layouts().size());
  const double error = limits.exact ? 0 : narrow_error;
  WeighedSpots weights;
  for (const auto [spot, wins] : scores) {
    const bool safe = situation.knowledge[spot] == Fact::safe;
    const double win = wins / layouts;
    const double most = std::max(win, safe ? 1 : 1 - situation.counter.risk(spot));
    const double cost = (scores[0].wins - wins) / layouts;
    const double cost_error = safe || weights.empty() ? 0 : error;
    weights.push_back({spot,
                       {win, std::max(0., win - error / 2), std::min(most, win + error)},
                       {cost, cost - cost_error, cost + cost_error}});
  }
  return weights;
}

std::optional<double> glance_at(const Position& position) {
  Situation situation;
  situation.knowledge.load(position);
  if (!situation.count_afresh(budget_per_count)) return std::nullopt;
  if (situation.is_won()) return 1;
  const auto searched = weigh_by_search(situation, {}, {.layouts = 2'000, .steps = 300'000, .exact = false});
  if (searched) return searched->front().win.value;
  return LookAhead(fitted_networks(), &fitted_pattern_network()).value_of(situation);
}

}  // namespace sapper::strategy
