#include "sapper/strategy/cell_features.hpp"

#include <bit>

#include "sapper/strategy/feature_names.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {
namespace {

constexpr std::array<int, 8> sides_then_corners{1, 3, 4, 6, 0, 2, 5, 7};
constexpr Directions across_sides = 0b0101'1010;

/// What all cells of a position are told alike.
struct Setting {
  float least_risk = 1;
  float stall = 1;
  float size = 0;
};

float count_of(Directions set) { return static_cast<float>(std::popcount(set)); }

CellFeatures cell_features(const Outlook& outlook, Areas& areas, Spot spot, Traps::Roles roles,
                           Setting setting) {
  // So risky a cell is seldom guessed, and a prospect takes long.
  constexpr float most_risk_with_prospect = 0.36F;
  const Knowledge& knowledge = outlook.knowledge();
  const float* risks = outlook.risks();
  const float risk = risks[spot];
  const bool safe = knowledge[spot] == Fact::safe;
  const Directions unknown = knowledge.unknown_around(spot);
  const Directions clues = knowledge.clues_around(spot);

  float mines = 0;
  float safest = 1;
  float outer = 0;
  float outer_room = 0;
  knowledge.for_each_unknown_around(spot, [&](Spot other) {
    const float is_outer = one_if((knowledge.clues_around(other) | areas.safe_around(other)) == 0);
    mines += risks[other];
    safest = std::min(safest, risks[other]);
    outer += is_outer;
    outer_room += is_outer * count_of(knowledge.unknown_around(other));
  });
  int smallest_clue = 9;
  int group_size = 0;
  if (!safe && clues != 0) {
    for_each_bit(clues, [&](int direction) {
      smallest_clue = std::min(smallest_clue,
                               std::popcount(knowledge.unknown_around(knowledge.neighbour(spot, direction))));
    });
    const Frontier& frontier = outlook.counter().frontier();
    group_size = frontier.groups()[frontier.group_of(spot)].size;
  }
  const Cell cell = knowledge.cell(spot);
  const int from_side = std::min(cell.col, knowledge.size().width - 1 - cell.col);
  const int from_end = std::min(cell.row, knowledge.size().height - 1 - cell.row);
  const bool examined = risk < most_risk_with_prospect;
  const Prospect prospect = examined ? areas.prospect(outlook, spot) : Prospect{};
  const float live = one_if(examined && !prospect.dead);
  const float guess = live * one_if(!safe);
  const float doubt = risk * (1 - risk);
  return {.safe = one_if(safe),
          .fresh = one_if(!safe && clues == 0),
          .risk = 2 * risk,
          .doubt = 4 * doubt,
          .even = one_if(doubt > 0.2499F),
          .bargain = 5 * guess * std::max(0.F, outlook.blind_risk() - risk),
          .near_safest = guess * (1 - squashed(std::max(0.F, risk - setting.least_risk), 0.04F)),
          .clues = one_if(!safe) * count_of(clues) / 4,
          .in_pair = one_if(smallest_clue == 2),
          .in_triple = one_if(smallest_clue == 3),
          .twins = one_if(group_size == 2),
          .triplets = one_if(group_size > 2),
          .trap_flank = std::min(2.F, 2 * roles.flank),
          .trap_inside = std::min(2.F, 2 * roles.inside),
          .unknown = count_of(unknown) / 6,
          .unknown_across_sides = count_of(unknown & across_sides) / 3,
          .safe_around = count_of(areas.safe_around(spot)) / 3,
          .mines_found = static_cast<float>(-knowledge.need(spot)) / 3,
          .mines_expected = mines / 2,
          .safest_neighbour = safest,
          .outer = outer / 3,
          .outer_room = outer_room / 24,
          .on_edges = one_if(from_side == 0) + one_if(from_end == 0),
          .beside_edges = one_if(from_side == 1) + one_if(from_end == 1),
          .live = live,
          .progress = prospect.progress,
          .clearing = prospect.clearing,
          .spread = prospect.spread,
          .progress_if_safe = one_if(safe) * prospect.progress,
          .stall = setting.stall,
          .blind_risk = 3 * outlook.blind_risk(),
          .size = setting.size};
}

}  // namespace

const PatternNetwork::Cells& CellDescriber::describe(const Outlook& outlook, const Traps& traps,
                                                     Areas& areas) {
  constexpr int none = PatternNetwork::Cells::none;
  const Knowledge& knowledge = outlook.knowledge();
  const std::vector<Spot>& spots = areas.members();
  Setting setting{.size = squashed(knowledge.unknown_count(), 40)};
  cells_.area_ends.clear();
  for (const Area& area : areas.found()) {
    setting.stall *= area.stall;
    cells_.area_ends.push_back(area.members_end);
  }
  places_.resize(knowledge.spot_count(), none);
  for (int place = 0; place < std::ssize(spots); ++place) {
    places_[spots[place]] = place;
    if (knowledge[spots[place]] == Fact::unknown)
      setting.least_risk = std::min(setting.least_risk, outlook.risks()[spots[place]]);
  }

  cells_.features.resize(spots.size());
  cells_.neighbours.resize(spots.size());
  for (std::size_t place = 0; place < spots.size(); ++place) {
    cells_.features[place] = std::bit_cast<Row<PatternNetwork::cell_features>>(
        cell_features(outlook, areas, spots[place], traps.roles(spots[place]), setting));
    for (int i = 0; i < 8; ++i)
      cells_.neighbours[place][i] = places_[knowledge.neighbour(spots[place], sides_then_corners[i])];
  }
  for (const Spot spot : spots) places_[spot] = none;
  return cells_;
}

}  // namespace sapper::strategy
