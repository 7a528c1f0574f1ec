#include "sapper/strategy/traps.hpp"

#include <cstring>

#include "sapper/strategy/solver_names.hpp"
#include "sapper/strategy/wide_loops.hpp"

namespace sapper::strategy {
namespace {

constexpr int lanes = 8;
using Lanes = std::array<float, lanes>;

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
  const int down = knowledge.stride();
  shapes_ = {{{1, {-down - 1, -1, down - 1, 2 - down, 2, down + 2, 0, 1}},
              {1, {-down - 1, -down, 1 - down, 2 * down - 1, 2 * down, 2 * down + 1, 0, down}},
              {2, {-down - 1, 2 - down, 2 * down - 1, 2 * down + 2, 0, down + 1, 1, down}}}};
  taken_.resize(knowledge.spot_count());
  likely_.clear();
  Lanes sums{};
  for (Spot first = down; first < knowledge.spot_count() - down; first += lanes) {
    if (first + lanes <= knowledge.spot_count() && !has_unknown_cell(knowledge.facts() + first)) continue;
    const auto rough = rough_chances(outlook.risks() + first, down);
    int any_likely = 0;
    for (int lane = 0; lane < lanes; ++lane) {
      sums[lane] += rough[0][lane] + rough[1][lane] + rough[2][lane];
      for (const Lanes& chances : rough) any_likely |= static_cast<int>(chances[lane] > worth_a_closer_look);
    }
    for (int lane = 0; any_likely != 0 && lane < lanes; ++lane) {
      for (int shape = 0; shape < 3; ++shape) {
        if (rough[shape][lane] <= worth_a_closer_look) continue;
        sums[lane] -= rough[shape][lane];
        const float chance = std::min(1.F, 2 * chance_of(outlook, first + lane, shapes_[shape]));
        if (chance > 0) likely_.push_back({first + lane, shape, chance});
      }
    }
  }
  unlikely_ = 0;
  for (const float sum : sums) unlikely_ += sum;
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
