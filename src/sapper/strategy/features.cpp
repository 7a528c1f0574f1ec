#include "sapper/strategy/features.hpp"

#include <cmath>

namespace sapper::strategy {
namespace {

using namespace counting;

/// Rises from 0 towards 1, and is half way at `half`. It keeps boards of any size within the fitted range.
float squashed(double amount, float half) {
  return static_cast<float>(amount) / (static_cast<float>(amount) + half);
}

float one_if(bool condition) { return condition ? 1 : 0; }

class Writer {
 public:
  explicit Writer(float* first) : next_(first) {}

  template <class... Values>
  void operator()(Values... values) {
    ((*next_++ = static_cast<float>(values)), ...);
  }

 private:
  float* next_;
};

void write_totals(const Outlook& outlook, Writer& write) {
  const Knowledge& knowledge = outlook.knowledge();
  const int cells = knowledge.unknown_count();
  const int done = std::max(0, knowledge.size().area() - cells);
  const double entropy = std::max(0., outlook.counter().entropy());
  const int interior = outlook.counter().interior().cells;
  const float density =
      std::min(0.6F, static_cast<float>(knowledge.mines_left()) / static_cast<float>(cells));
  write(squashed(cells, 12), squashed(cells, 150), squashed(entropy, 3), squashed(entropy, 20),
        squashed(entropy, 150), squashed(interior, 2), squashed(interior, 20), 3 * density,
        3 * density * squashed(cells, 100), interior > 0 ? 3 * outlook.blind_risk() : 0, squashed(done, 12),
        squashed(done, 100), squashed(knowledge.mines_left(), 3));
}

struct TrapTotals {
  float past = 1;
  float likeliest = 0;
  /// The chances of pairs and of blocks, without those that are certain.
  std::array<float, 2> by_shape{};
  float variance = 0;

  explicit TrapTotals(const Traps& traps) {
    for (const auto& trap : traps.likely()) {
      past *= 1 - trap.chance / 2;
      by_shape[traps.shape(trap).safe - 1] += trap.chance < certain ? trap.chance : 0;
      variance += trap.chance * (1 - trap.chance);
      likeliest = std::max(likeliest, trap.chance);
    }
  }
  bool flip_owed() const { return likeliest >= certain; }
  static constexpr float certain = 0.99F;
};

void write_frontier(const Area& all, Writer& write) {
  for (const float doubt : all.doubt_by_viewers) write(2 * squashed(doubt, 2));
  write(2 * squashed(all.enclosed_doubt, 3), 2 * squashed(all.even_doubt, 2), squashed(all.exposed, 12),
        squashed(all.cells, 15));
  write(one_if(all.live == 0), one_if(all.live == 1), one_if(all.live == 2), squashed(all.live, 4), all.stall,
        all.no_clearing, squashed(all.spread, 2), squashed(all.fresh, 6),
        all.stall / static_cast<float>(1 + all.live));
}

/// What the next guess would cost, should it come to one.
void write_guesses(const Outlook& outlook, const Area& all, bool flip_owed, Writer& write) {
  const Knowledge& knowledge = outlook.knowledge();
  GuessCosts costs = GuessCosts::blind(outlook.blind_risk());
  costs.add(all.costs);
  const auto [width, height] = knowledge.size();
  int corners = 0;
  for (const Cell corner :
       {Cell{0, 0}, Cell{width - 1, 0}, Cell{0, height - 1}, Cell{width - 1, height - 1}}) {
    const Spot spot = knowledge.spot(corner);
    if (knowledge[spot] != Fact::unknown || knowledge.clues_around(spot) != 0 || corners++ > 0) continue;
    if (const Prospect prospect = outlook.prospect(spot); !prospect.dead)
      costs.add(outlook.risks()[spot], prospect);
  }
  const bool stuck = all.live == 0;
  const float size = squashed(knowledge.unknown_count(), 60);
  write(corners / 4., one_if(corners > 0));
  for (const float cost : {costs.first, costs.second, costs.patient, costs.eager}) {
    write(3 * cost, 3 * cost * all.stall, 3 * cost * one_if(stuck && !flip_owed));
  }
  write(one_if(stuck && flip_owed), all.stall * size, one_if(stuck) * size, all.stall * costs.safest.progress,
        all.stall * costs.safest.clearing, squashed(all.dead_guesses, 3));
  for (const float supply : {squashed(all.bargains, 0.4F), squashed(all.good_bargains, 3)})
    write(supply, supply * all.stall);
}

void write_area(const Outlook& outlook, const Area& area, const Area& all, Writer write) {
  const int outside = area.fresh + area.rim;
  // If the mines add up to a whole number, the count of mines left will hardly tell anything.
  const float fraction = std::abs(area.mines - std::floor(area.mines + 0.5F));
  write(squashed(area.cells, 3), squashed(area.cells, 12), squashed(area.doubt, 1),
        4 * area.doubt / static_cast<float>(std::max(area.cells, 1)), squashed(area.clues, 1.F + area.cells),
        squashed(fraction, 0.02F), 2 * fraction);
  for (const float doubt : area.doubt_by_viewers) write(2 * squashed(doubt, 1));
  write(2 * squashed(area.enclosed_doubt, 1.5F), 2 * squashed(area.even_doubt, 1),
        squashed(area.unwatched_doubt, 1), one_if(outside == 0), squashed(outside, 4),
        squashed(area.exposed, 4), squashed(area.beyond, 2), area.beyond / 12., 2 * squashed(area.traps, 1),
        area.likeliest_trap);
  write(one_if(area.live == 0), squashed(area.live, 2), area.stall, area.no_clearing,
        squashed(area.spread, 1), squashed(area.fresh, 4));
  write(2 * area.costs.first, 2 * area.costs.second, 2 * area.costs.eager, area.costs.safest.progress,
        squashed(area.dead_guesses, 2), squashed(area.bargains, 0.3F));
  write(squashed(outlook.knowledge().unknown_count() - area.cells, 15), all.stall, 2 * outlook.blind_risk());
}

}  // namespace

const ValueNetwork::Input& Describer::describe(const Outlook& outlook, const Traps& traps) {
  const std::vector<Area>& areas = areas_.find(outlook, traps);
  Area all;
  for (const Area& area : areas) all.add(area);
  const TrapTotals trapped(traps);
  input_.past_traps = trapped.past;

  Writer write(input_.whole.data());
  write_totals(outlook, write);
  write(2 * squashed(traps.unlikely(), 1), 2 * squashed(trapped.by_shape[0], 2),
        2 * squashed(trapped.by_shape[1], 1), 2 * squashed(trapped.variance, 1), trapped.likeliest,
        one_if(trapped.flip_owed()), trapped.past, squashed(areas.size(), 3));
  write_frontier(all, write);
  write_guesses(outlook, all, trapped.flip_owed(), write);

  input_.areas.resize(areas.size());
  for (std::size_t i = 0; i < areas.size(); ++i)
    write_area(outlook, areas[i], all, Writer(input_.areas[i].data()));
  return input_;
}

}  // namespace sapper::strategy
