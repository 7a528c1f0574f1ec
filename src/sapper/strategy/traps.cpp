#include "sapper/strategy/traps.hpp"

#include <cstring>

#include "sapper/strategy/network.hpp"
#include "sapper/strategy/solver_names.hpp"
#include "sapper/strategy/wide_loops.hpp"

namespace sapper::strategy {
namespace {

constexpr int lanes = float_lanes;
using Lanes = Row<lanes>;
using IntLanes [[gnu::vector_size(sizeof(FloatLanes))]] = int;

/// The chance of each shape at eight spots in a row, as if cells were independent.
std::array<Lanes, 3> rough_chances(const float* risks, int down) {
  std::array<Lanes, 3> chances;
  for (int lane = 0; lane < lanes; ++lane) {
    const auto at = [&](int col, int row) { return risks[lane + col + row * down]; };
    const auto doubt = [&](int col, int row) { return at(col, row) * (1 - at(col, row)); };
    const auto column = [&](int col) { return at(col, -1) * at(col, 0) * at(col, 1); };
    const auto line = [&](int row) { return at(-1, row) * at(0, row) * at(1, row); };
    const auto least = [](float a, float b) { return a < b ? a : b; };
    const float across = least(doubt(0, 0), doubt(1, 0));
    chances[0][lane] = 2 * across * column(-1) * column(2);
    chances[1][lane] = 2 * least(doubt(0, 0), doubt(0, 1)) * line(-1) * line(2);
    chances[2][lane] =
        2 * across * least(doubt(0, 1), doubt(1, 1)) * at(-1, -1) * at(2, -1) * at(-1, 2) * at(2, 2);
  }
  return chances;
}

bool has_unknown_cell(const Fact* facts) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::uint64_t word = 0;
  std::memcpy(&word, facts, lanes);
  word ^= ones * static_cast<int>(Fact::unknown);
  return ((word - ones) & ~word & ones << 7) != 0;
}

}  // namespace

SAPPER_WIDE_LOOPS void Traps::find(const Outlook& outlook) {
  constexpr float worth_a_closer_look = 0.004F;
  const Knowledge& knowledge = outlook.knowledge();
  for (const Trap& trap : likely_) {
    for (const int offset : shape(trap).offsets) roles_[trap.spot + offset] = {};
  }
  roles_.resize(knowledge.spot_count());
  const int down = knowledge.stride();
  shapes_ = {{{1, {-down - 1, -1, down - 1, 2 - down, 2, down + 2, 0, 1}},
              {1, {-down - 1, -down, 1 - down, 2 * down - 1, 2 * down, 2 * down + 1, 0, down}},
              {2, {-down - 1, 2 - down, 2 * down - 1, 2 * down + 2, 0, down + 1, 1, down}}}};
  taken_.resize(knowledge.spot_count());
  likely_.clear();
  FloatLanes sums{};
  for (Spot first = down; first < knowledge.spot_count() - down; first += lanes) {
    if (first + lanes <= knowledge.spot_count() && !has_unknown_cell(knowledge.facts() + first)) continue;
    const auto rough = std::bit_cast<std::array<FloatLanes, 3>>(rough_chances(outlook.risks() + first, down));
    // A bit for each shape, in a nibble for each lane.
    constexpr IntLanes first_bits{1, 1 << 4, 1 << 8, 1 << 12, 1 << 16, 1 << 20, 1 << 24, 1 << 28};
    IntLanes likely{};
    for (int shape = 0; shape < 3; ++shape) {
      const IntLanes is_likely = rough[shape] > worth_a_closer_look;
      likely |= is_likely & first_bits << shape;
      sums += is_likely != 0 ? 0 : rough[shape];
    }
    const auto pairs = std::bit_cast<std::array<std::uint64_t, lanes / 2>>(likely);
    const std::uint64_t pair = pairs[0] | pairs[1] | pairs[2] | pairs[3];
    for_each_bit(static_cast<std::uint32_t>(pair | pair >> 32), [&](int bit) {
      const Spot spot = first + bit / 4;
      const float chance = std::min(1.F, 2 * chance_of(outlook, spot, shapes_[bit % 4]));
      if (chance > 0) add_trap({spot, bit % 4, chance});
    });
  }
  unlikely_ = 0;
  for (int lane = 0; lane < lanes; ++lane) unlikely_ += sums[lane];
}

void Traps::add_trap(Trap trap) {
  likely_.push_back(trap);
  const auto& [safe, offsets] = shape(trap);
  for (int i = 0; i < std::ssize(offsets); ++i) {
    Roles& roles = roles_[trap.spot + offsets[i]];
    (i < std::ssize(offsets) - 2 * safe ? roles.flank : roles.inside) += trap.chance;
  }
}

/// Fixes the cells one by one. Each shifts the odds of the next by what it took from the clues that they
/// share.
float Traps::chance_of(const Outlook& outlook, Spot first, const Shape& shape) {
  const Knowledge& knowledge = outlook.knowledge();
  std::array<Spot, 64> touched;
  int touched_count = 0;
  float chance = 1;
  for (int i = 0; i < std::ssize(shape.offsets) && chance > 0; ++i) {
    const Spot spot = first + shape.offsets[i];
    if (knowledge[spot] != Fact::unknown) continue;
    const bool is_mine = i < std::ssize(shape.offsets) - shape.safe;
    float mined = outlook.risks()[spot];
    float safe = 1 - mined;
    for_each_bit(knowledge.clues_around(spot), [&](int direction) {
      const Spot clue = knowledge.neighbour(spot, direction);
      const int need = knowledge.need(clue);
      const int spare = std::popcount(knowledge.unknown_around(clue)) - need;
      Taken& taken = taken_[clue];
      mined *= static_cast<float>((need - taken.mines) * spare);
      safe *= static_cast<float>((spare - taken.safe) * need);
      ++(is_mine ? taken.mines : taken.safe);
      touched[touched_count++] = clue;
    });
    const float wanted = is_mine ? mined : safe;
    chance *= wanted > 0 ? wanted / (mined + safe) : 0;
  }
  for (int i = 0; i < touched_count; ++i) taken_[touched[i]] = {};
  return chance;
}

}  // namespace sapper::strategy
