#include "sapper/strategy/coin_flip.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>

#include "sapper/strategy/solver_names.hpp"
#include "sapper/umpire/fifty_fifty.hpp"

namespace sapper::strategy {
namespace {

bool touch(const Knowledge& knowledge, Spot a, Spot b) {
  const int gap = std::abs(a - b);
  return gap == 1 || std::abs(gap - knowledge.stride()) <= 1;
}

/// Whether moving the mines from one set of cells to the other changes no number outside them.
bool swap_is_unseen(const Knowledge& knowledge, std::span<const Spot> from, std::span<const Spot> to) {
  const auto is_seen_from = [&](Spot viewer) {
    if (knowledge[viewer] == Fact::blank || knowledge[viewer] == Fact::mine) return false;
    int change = 0;
    for (std::size_t i = 0; i < from.size(); ++i) {
      if (viewer == from[i] || viewer == to[i]) return false;
      change += static_cast<int>(touch(knowledge, viewer, to[i])) -
                static_cast<int>(touch(knowledge, viewer, from[i]));
    }
    return change != 0;
  };
  for (const auto side : {from, to}) {
    for (const Spot spot : side) {
      for (int direction = 0; direction < 8; ++direction) {
        if (is_seen_from(knowledge.neighbour(spot, direction))) return false;
      }
    }
  }
  return true;
}

/// Follows the clues that have one mine in two cells: along them, mines and safe cells alternate.
bool starts_closed_chain(const Knowledge& knowledge, Spot start) {
  constexpr int longest_side = 12;
  std::array<std::array<Spot, longest_side>, 2> sides{{{start}}};
  std::array<std::size_t, 2> found{1, 0};
  std::array<std::size_t, 2> followed{};
  bool fits = true;
  while (fits && followed != found) {
    const int side = followed[0] < found[0] ? 0 : 1;
    const Spot spot = sides[side][followed[side]++];
    auto& other = sides[1 - side];
    std::size_t& count = found[1 - side];
    for_each_bit(knowledge.clues_around(spot), [&](int direction) {
      const Spot clue = knowledge.neighbour(spot, direction);
      if (std::popcount(knowledge.unknown_around(clue)) != 2) return;
      knowledge.for_each_unknown_around(clue, [&](Spot next) {
        if (next == spot || std::count(other.begin(), other.begin() + count, next) != 0) return;
        fits &= count < longest_side;
        if (fits) other[count++] = next;
      });
    });
  }
  return fits && found[0] == found[1] &&
         swap_is_unseen(knowledge, {sides[0].data(), found[0]}, {sides[1].data(), found[1]});
}

}  // namespace

std::optional<Spot> find_coin_flip(const Knowledge& knowledge) {
  std::optional<Spot> flip;
  knowledge.for_each_live_clue([&](Spot clue) {
    if (flip || knowledge.need(clue) != 1) return;
    std::array<Spot, 8> cells{};
    int count = 0;
    knowledge.for_each_unknown_around(clue, [&](Spot spot) { cells[count++] = spot; });
    if (count == 2 && starts_closed_chain(knowledge, cells[0])) flip = cells[0];
    // Any two of these cells hold one mine at most.
    for (int a = 0; count > 2 && a < count; ++a) {
      for (int b = a + 1; b < count; ++b) {
        if (swap_is_unseen(knowledge, {&cells[a], 1}, {&cells[b], 1})) flip = cells[a];
      }
    }
  });
  return flip;
}

bool is_fifty_fifty(const Situation& situation, Spot spot) {
  if (std::abs(situation.counter.risk(spot) - 0.5) > 1e-6) return false;
  umpire::Supposition known(situation.knowledge);
  umpire::Allowance allowance(20'000'000);
  return known.count(allowance) == OddsStatus::exact &&
         umpire::is_fifty_fifty(known, spot, allowance).value_or(false);
}

}  // namespace sapper::strategy
