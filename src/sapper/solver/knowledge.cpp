#include "sapper/solver/knowledge.hpp"

#include "sapper/board/byte_lanes.hpp"

namespace sapper::counting {
namespace {

/// How a cell is seen from its neighbour in `direction`.
constexpr Directions seen_back(int direction) { return static_cast<Directions>(1U << (7 - direction)); }

}  // namespace

inline void Knowledge::review(Spot clue) {
  const int room = std::popcount(unknown_around_[clue]);
  const int lacking = need(clue);
  if (lacking > 0 && lacking < room) return;
  if (lacking < 0 || lacking > room) {
    if (!broken_clue_) broken_clue_ = clue;
  } else if (std::uint64_t& word = live_clues_[clue >> 6]; (word >> (clue & 63) & 1) != 0) {
    // Propagation will settle all of its cells, so it is queued only once.
    word ^= std::uint64_t{1} << (clue & 63);
    if (room > 0) forcing_clues_.push_back(clue);
  }
}

std::uint64_t Knowledge::spots_with(Fact fact, Spot first) const {
  return word_of(first, [&](Spot at) { return lanes_at(&facts_[at]) == static_cast<std::int8_t>(fact); });
}

void Knowledge::review_live_clues() {
  for_each_live_clue([&](Spot clue) { review(clue); });
}

void Knowledge::settle(Spot spot, Fact fact) {
  // A copy, since the compiler must assume that writing bytes changes any member.
  const std::array<int, 8> offsets = offsets_;
  Directions* unknown = &unknown_around_[spot];
  for (int direction = 0; direction < 8; ++direction) unknown[offsets[direction]] &= ~seen_back(direction);
  facts_[spot] = fact;
  --unknown_count_;
  if (fact == Fact::mine) {
    std::int8_t* needs = &needs_[spot];
    for (const int offset : offsets) --needs[offset];
    --mines_left_;
  } else {
    found_safe_.push_back(spot);
  }
  for_each_bit(clues_around_[spot], [&](int direction) { review(spot + offsets[direction]); });
}

void Knowledge::open(Spot spot, int number) {
  const std::array<int, 8> offsets = offsets_;
  Directions* clues = &clues_around_[spot];
  for (int direction = 0; direction < 8; ++direction) clues[offsets[direction]] |= seen_back(direction);
  facts_[spot] = Fact::clue;
  needs_[spot] = static_cast<std::int8_t>(needs_[spot] + number);
  live_clues_[spot >> 6] |= std::uint64_t{1} << (spot & 63);
  review(spot);
}

bool Knowledge::propagate() {
  while (!forcing_clues_.empty() && !broken_clue_) {
    const Spot clue = forcing_clues_.back();
    forcing_clues_.pop_back();
    const Fact fact = need(clue) == 0 ? Fact::safe : Fact::mine;
    for_each_unknown_around(clue, [&](Spot spot) { settle(spot, fact); });
  }
  return !broken_clue_;
}

bool Knowledge::compare_pairs() {
  bool progress = false;
  for_each_live_clue([&](Spot clue) { progress |= compare_with_overlapping(clue); });
  return progress;
}

bool Knowledge::compare_with_overlapping(Spot clue) {
  const std::uint64_t own = unknown_bitmap(clue);
  // Each pair is met once, from its earlier clue.
  return find_overlapping_clue(clue, centre_bit, [&](Spot other, std::uint64_t theirs) {
    // If one clue needs as many more mines as it has cells of its own, these are mines and the other's safe.
    const int surplus = need(clue) - need(other);
    const bool own_full = surplus == std::popcount(own & ~theirs);
    if (own == theirs || (!own_full && -surplus != std::popcount(theirs & ~own))) return false;
    const std::uint64_t full = own_full ? own : theirs;
    for_each_bit(own ^ theirs, [&](int bit) {
      settle(spot_at_bit(clue, bit), (full >> bit & 1) != 0 ? Fact::mine : Fact::safe);
    });
    return true;
  });
}

}  // namespace sapper::counting
