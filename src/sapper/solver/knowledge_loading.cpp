// Takes in a whole position, sixteen cells at a time.

#include <cstring>

#include "sapper/board/byte_lanes.hpp"
#include "sapper/solver/knowledge.hpp"

namespace sapper::counting {
namespace {

template <class Code>
constexpr std::int8_t byte(Code code) {
  return static_cast<std::int8_t>(code);
}

/// Visits a cell's neighbours in each lane, the last direction first.
template <class Byte, class Visit>
void for_each_side(const Byte* at, int down, Visit visit) {
  const auto each = [&](auto... offsets) { (visit(lanes_at(at + offsets)), ...); };
  each(down + 1, down, down - 1, 1, -1, -down + 1, -down, -down - 1);
}

}  // namespace

void Knowledge::load(const Position& position) {
  read_tiles(position);
  link_neighbours();
  list_live_clues();
}

bool Knowledge::load_and_propagate(const Position& position) {
  read_tiles(position);
  // A round costs as much as settling about this share of the cells one by one.
  constexpr int spots_per_cell = 32;
  while (settle_in_bulk() > spot_count_ / spots_per_cell) {
  }
  for_each_with(Fact::safe, [&](Spot spot) { found_safe_.push_back(spot); });
  link_neighbours();
  list_live_clues();
  if (propagate()) return true;
  // Taking clues one by one stops at the first fault, before it can spread.
  load(position);
  return propagate();
}

void Knowledge::read_tiles(const Position& position) {
  size_ = position.size;
  const int down = stride();
  spot_count_ = down * (size_.height + 2);
  offsets_ = {-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1};
  const int padded = (spot_count_ + lane_count + word_bits - 1) / word_bits * word_bits;
  facts_.resize(padded);
  needs_.assign(padded, byte(Tile::muted));
  unknown_around_.assign(padded, 0);
  clues_around_.assign(padded, 0);
  live_clues_.resize(padded / word_bits);
  forcing_clues_.clear();
  forcing_clues_.reserve(128);
  found_safe_.clear();
  found_safe_.reserve(64);
  broken_clue_.reset();

  Fact* facts = facts_.data();
  std::int8_t* needs = needs_.data();
  for (int row = 0; row < size_.height; ++row) {
    std::memcpy(needs + spot({0, row}), &position.tiles[size_.index({0, row})], size_.width);
  }
  int unknown = 0;
  for (Spot at = 0; at < padded; at += lane_count) {
    const Lanes tiles = lanes_at(needs + at);
    const Lanes number = tiles < byte(Tile::covered);
    const Lanes covered = ~number & (tiles != byte(Tile::muted));
    store((number & byte(Fact::clue)) | (covered & byte(Fact::unknown)), facts + at);
    store(tiles & number, needs + at);
    unknown += std::popcount(bits_of(covered));
  }
  unknown_count_ = unknown + position.cells_beyond;
  mines_left_ = position.mines;
}

int Knowledge::settle_in_bulk() {
  constexpr std::int8_t clears = 1;
  constexpr std::int8_t fills = 2;
  const int down = stride();
  const Spot first = spot({0, 0});
  const Spot end = spot_count_ - first;
  Fact* facts = facts_.data();
  const std::int8_t* numbers = needs_.data();
  // This has no other use until the neighbours are linked.
  Directions* verdicts = clues_around_.data();

  for (Spot at = first; at < end; at += lane_count) {
    Lanes lacking = lanes_at(numbers + at);
    Lanes room{};
    for_each_side(facts + at, down, [&](Lanes beside) {
      lacking += beside == byte(Fact::mine);
      room -= beside == byte(Fact::unknown);
    });
    const Lanes clue = lanes_at(facts + at) == byte(Fact::clue);
    store(clue & (((lacking == 0) & clears) | ((lacking == room) & fills)), verdicts + at);
  }
  int settled = 0;
  int mines = 0;
  for (Spot at = first; at < end; at += lane_count) {
    Lanes heard{};
    for_each_side(verdicts + at, down, [&](Lanes beside) { heard |= beside; });
    const Lanes before = lanes_at(facts + at);
    const Lanes forced = (before == byte(Fact::unknown)) & (heard != 0);
    const Lanes mined = forced & (heard >= fills);
    store((before & ~forced) | (mined & byte(Fact::mine)) | (forced & ~mined & byte(Fact::safe)), facts + at);
    settled += std::popcount(bits_of(forced));
    mines += std::popcount(bits_of(mined));
  }
  unknown_count_ -= settled;
  mines_left_ -= mines;
  return settled;
}

void Knowledge::link_neighbours() {
  const int down = stride();
  const Spot end = spot_count_ - spot({0, 0});
  const Fact* facts = facts_.data();
  std::int8_t* needs = needs_.data();
  Directions* unknown_around = unknown_around_.data();
  Directions* clues_around = clues_around_.data();
  for (Spot at = spot({0, 0}); at < end; at += lane_count) {
    Lanes lacking = lanes_at(needs + at);
    UnsignedLanes unknown{};
    UnsignedLanes clues{};
    for_each_side(facts + at, down, [&](Lanes beside) {
      lacking += beside == byte(Fact::mine);
      unknown += unknown - std::bit_cast<UnsignedLanes>(beside == byte(Fact::unknown));
      clues += clues - std::bit_cast<UnsignedLanes>(beside == byte(Fact::clue));
    });
    store(lacking, needs + at);
    store(unknown, unknown_around + at);
    store(clues, clues_around + at);
  }
  // The last lanes ran into the margin.
  store(Lanes{}, unknown_around + end);
  store(Lanes{}, clues_around + end);
}

void Knowledge::list_live_clues() {
  for (int word = 0; word < std::ssize(live_clues_); ++word) {
    live_clues_[word] = word_of(word * word_bits, [&](Spot at) {
      const Lanes unfinished = (lanes_at(&unknown_around_[at]) | lanes_at(&needs_[at])) != 0;
      return unfinished & (lanes_at(&facts_[at]) == byte(Fact::clue));
    });
  }
  review_live_clues();
}

}  // namespace sapper::counting
