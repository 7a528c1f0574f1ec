#include "sapper/strategy/features.hpp"

#include <bit>
#include <cmath>

#include "sapper/strategy/feature_names.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {
namespace {

std::array<float, 6> squashed_doubts(std::array<float, 6> doubts, float half) {
  for (float& doubt : doubts) doubt = 2 * squashed(doubt, half);
  return doubts;
}

SizeFeatures size_features(const Outlook& outlook) {
  const Knowledge& knowledge = outlook.knowledge();
  const int cells = knowledge.unknown_count();
  const int done = std::max(0, knowledge.size().area() - cells);
  const double entropy = std::max(0., outlook.counter().entropy());
  const int interior = outlook.counter().interior().cells;
  const float density =
      std::min(0.6F, static_cast<float>(knowledge.mines_left()) / static_cast<float>(cells));
  return {.unknown_12 = squashed(cells, 12),
          .unknown_150 = squashed(cells, 150),
          .entropy_3 = squashed(entropy, 3),
          .entropy_20 = squashed(entropy, 20),
          .entropy_150 = squashed(entropy, 150),
          .interior_2 = squashed(interior, 2),
          .interior_20 = squashed(interior, 20),
          .density = 3 * density,
          .density_by_size = 3 * density * squashed(cells, 100),
          .interior_risk = interior > 0 ? 3 * outlook.blind_risk() : 0,
          .done_12 = squashed(done, 12),
          .done_100 = squashed(done, 100),
          .mines_left = squashed(knowledge.mines_left(), 3)};
}

TrapFeatures trap_features(const Traps& traps) {
  constexpr float certain = 0.99F;
  float chance_to_pass = 1;
  float likeliest = 0;
  float pairs = 0;
  float blocks = 0;
  float variance = 0;
  for (const auto& trap : traps.likely()) {
    chance_to_pass *= 1 - trap.chance / 2;
    (traps.shape(trap).safe == 1 ? pairs : blocks) += trap.chance < certain ? trap.chance : 0;
    variance += trap.chance * (1 - trap.chance);
    likeliest = std::max(likeliest, trap.chance);
  }
  return {.unlikely = 2 * squashed(traps.unlikely(), 1),
          .pairs = 2 * squashed(pairs, 2),
          .blocks = 2 * squashed(blocks, 1),
          .variance = 2 * squashed(variance, 1),
          .likeliest = likeliest,
          .flip_owed = one_if(likeliest >= certain),
          .chance_to_pass = chance_to_pass};
}

FrontierFeatures frontier_features(const Area& all, std::size_t areas) {
  return {.areas = squashed(areas, 3),
          .doubt_by_viewers = squashed_doubts(all.doubt_by_viewers, 2),
          .enclosed_doubt = 2 * squashed(all.enclosed_doubt, 3),
          .even_doubt = 2 * squashed(all.even_doubt, 2),
          .exposed = squashed(all.exposed, 12),
          .cells = squashed(all.cells, 15),
          .none_live = one_if(all.live == 0),
          .one_live = one_if(all.live == 1),
          .two_live = one_if(all.live == 2),
          .live = squashed(all.live, 4),
          .stall = all.stall,
          .no_clearing = all.no_clearing,
          .spread = squashed(all.spread, 2),
          .fresh = squashed(all.fresh, 6),
          .stall_per_live = all.stall / static_cast<float>(1 + all.live)};
}

/// Counts the corners that touch no number. They are alike, so only the first is added to `costs`.
int add_free_corners(const Outlook& outlook, GuessCosts& costs) {
  const Knowledge& knowledge = outlook.knowledge();
  const auto [width, height] = knowledge.size();
  int corners = 0;
  for (const Cell corner :
       {Cell{0, 0}, Cell{width - 1, 0}, Cell{0, height - 1}, Cell{width - 1, height - 1}}) {
    const Spot spot = knowledge.spot(corner);
    if (knowledge[spot] != Fact::unknown || knowledge.clues_around(spot) != 0 || corners++ > 0) continue;
    if (const Prospect prospect = outlook.prospect(spot); !prospect.dead)
      costs.add(outlook.risks()[spot], prospect);
  }
  return corners;
}

GuessFeatures guess_features(const Outlook& outlook, const Area& all, bool flip_owed) {
  GuessCosts costs = GuessCosts::blind(outlook.blind_risk());
  costs.add(all.costs);
  const int corners = add_free_corners(outlook, costs);
  const bool stuck = all.live == 0;
  const float size = squashed(outlook.knowledge().unknown_count(), 60);
  const auto of_cost = [&](float cost) {
    return CostFeatures{3 * cost, 3 * cost * all.stall, 3 * cost * one_if(stuck && !flip_owed)};
  };
  const auto of_supply = [&](float supply) { return SupplyFeatures{supply, supply * all.stall}; };
  return {.free_corners = static_cast<float>(corners) / 4,
          .any_free_corner = one_if(corners > 0),
          .first = of_cost(costs.first),
          .second = of_cost(costs.second),
          .patient = of_cost(costs.patient),
          .eager = of_cost(costs.eager),
          .flip_due = one_if(stuck && flip_owed),
          .stall_by_size = all.stall * size,
          .stuck_by_size = one_if(stuck) * size,
          .stall_progress = all.stall * costs.safest.progress,
          .stall_clearing = all.stall * costs.safest.clearing,
          .dead_guesses = squashed(all.dead_guesses, 3),
          .bargains = of_supply(squashed(all.bargains, 0.4F)),
          .good_bargains = of_supply(squashed(all.good_bargains, 3))};
}

AreaFeatures area_features(const Outlook& outlook, const Area& area, const Area& all) {
  const int outside = area.fresh + area.rim;
  const float fraction = std::abs(area.mines - std::floor(area.mines + 0.5F));
  return {.cells_3 = squashed(area.cells, 3),
          .cells_12 = squashed(area.cells, 12),
          .doubt = squashed(area.doubt, 1),
          .doubt_per_cell = 4 * area.doubt / static_cast<float>(std::max(area.cells, 1)),
          .clues_per_cell = squashed(area.clues, 1.F + area.cells),
          .any_mine_fraction = squashed(fraction, 0.02F),
          .mine_fraction = 2 * fraction,
          .doubt_by_viewers = squashed_doubts(area.doubt_by_viewers, 1),
          .enclosed_doubt = 2 * squashed(area.enclosed_doubt, 1.5F),
          .even_doubt = 2 * squashed(area.even_doubt, 1),
          .unwatched_doubt = squashed(area.unwatched_doubt, 1),
          .sealed = one_if(outside == 0),
          .outside = squashed(outside, 4),
          .exposed = squashed(area.exposed, 4),
          .beyond_2 = squashed(area.beyond, 2),
          .beyond = static_cast<float>(area.beyond) / 12,
          .traps = 2 * squashed(area.traps, 1),
          .likeliest_trap = area.likeliest_trap,
          .none_live = one_if(area.live == 0),
          .live = squashed(area.live, 2),
          .stall = area.stall,
          .no_clearing = area.no_clearing,
          .spread = squashed(area.spread, 1),
          .fresh = squashed(area.fresh, 4),
          .first_cost = 2 * area.costs.first,
          .second_cost = 2 * area.costs.second,
          .eager_cost = 2 * area.costs.eager,
          .safest_progress = area.costs.safest.progress,
          .dead_guesses = squashed(area.dead_guesses, 2),
          .bargains = squashed(area.bargains, 0.3F),
          .unknown_elsewhere = squashed(outlook.knowledge().unknown_count() - area.cells, 15),
          .stall_of_all = all.stall,
          .blind_risk = 2 * outlook.blind_risk()};
}

}  // namespace

const ValueNetwork::Input& Describer::describe(const Outlook& outlook, const Traps& traps) {
  const std::vector<Area>& areas = areas_.find(outlook, traps);
  Area all;
  for (const Area& area : areas) all.add(area);
  const TrapFeatures trapped = trap_features(traps);
  input_.past_traps = trapped.chance_to_pass;
  input_.whole = std::bit_cast<decltype(input_.whole)>(
      WholeFeatures{.size = size_features(outlook),
                    .traps = trapped,
                    .frontier = frontier_features(all, areas.size()),
                    .guesses = guess_features(outlook, all, trapped.flip_owed != 0)});
  input_.areas.resize(areas.size());
  for (std::size_t i = 0; i < areas.size(); ++i) {
    input_.areas[i] = std::bit_cast<ValueNetwork::AreaInput>(area_features(outlook, areas[i], all));
  }
  return input_;
}

}  // namespace sapper::strategy
