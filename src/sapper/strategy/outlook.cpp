#include "sapper/strategy/outlook.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {

void Outlook::survey(const Knowledge& knowledge, const Counter& counter) {
  knowledge_ = &knowledge;
  counter_ = &counter;
  const int spots = knowledge.spot_count();
  if (const int padding = 3 * knowledge.stride() + slack;
      padding != padding_ || std::ssize(risks_) != spots + 2 * padding) {
    padding_ = padding;
    risks_.assign(spots + 2 * padding, 1);
  }
  float* risks = risks_.data() + padding_;
  const Fact* facts = knowledge.facts();
  const auto interior = static_cast<float>(counter.interior_risk());
  blind_risk_ = counter.interior().cells > 0 ? std::min(0.5F, interior) : 0.5F;
  for (Spot spot = 0; spot < spots; ++spot) {
    // Arithmetic instead of branches, so that the compiler handles many cells at once.
    const auto is = [&](Fact fact) { return static_cast<int>(facts[spot] == fact); };
    risks[spot] = static_cast<float>(is(Fact::blank) | is(Fact::mine)) +
                  static_cast<float>(is(Fact::unknown)) * interior;
  }
  for (const Spot spot : counter.frontier().cells()) risks[spot] = static_cast<float>(counter.risk(spot));
}

Prospect Outlook::prospect(Spot spot) const {
  const Knowledge& known = knowledge();
  const auto chance_that_all = [&](Fact fact, std::uint64_t cells) {
    float chance = 1;
    for_each_bit(cells, [&](int bit) {
      const float risk = risks()[known.spot_at_bit(spot, bit)];
      chance *= fact == Fact::mine ? risk : 1 - risk;
    });
    return chance;
  };

  const std::uint64_t own = known.unknown_bitmap(spot);
  if (own == 0) return {.dead = true};
  Prospect prospect{.clearing = 1};
  known.for_each_unknown_around(spot, [&](Spot neighbour) {
    const float risk = risks()[neighbour];
    prospect.clearing *= 1 - risk;
    prospect.spread += risk * (1 - risk);
  });
  float by_pair = 0;
  prospect.dead = known.find_overlapping_clue(spot, 0, [&](Spot clue, std::uint64_t theirs) {
    theirs &= ~(std::uint64_t{1} << Knowledge::centre_bit);
    if (own == theirs) return true;
    const std::uint64_t only_own = own & ~theirs;
    const std::uint64_t only_theirs = theirs & ~own;
    const int apart = std::popcount(only_theirs);
    const int need = known.need(clue);
    if (need > apart) prospect.clearing = 0;
    // Two numbers settle the cells that they do not share if one's are all mines and the other's all safe.
    const auto chance_to_clear = [&](std::uint64_t safe, std::uint64_t mined) {
      return chance_that_all(Fact::safe, safe) * chance_that_all(Fact::mine, mined);
    };
    const float own_cleared = only_own != 0 && apart <= need ? chance_to_clear(only_own, only_theirs) : 0;
    const float other_cleared =
        apart > 0 && need <= std::popcount(own & theirs) ? chance_to_clear(only_theirs, only_own) : 0;
    by_pair = std::max(by_pair, own_cleared + other_cleared);
    return false;
  });
  if (prospect.dead) return {.dead = true};
  prospect.progress = std::max(by_pair, prospect.clearing) +
                      std::min(by_pair, prospect.clearing) * (1 - std::max(by_pair, prospect.clearing)) / 2;
  return prospect;
}

}  // namespace sapper::strategy
