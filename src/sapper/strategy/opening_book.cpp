#include "sapper/strategy/opening_book.hpp"

#include "sapper/strategy/hash.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {
namespace {

/// Never 0, which marks an empty entry.
std::uint64_t key_of(const Knowledge& knowledge) {
  std::uint64_t key = mixed_in(mixed_in(knowledge.stride(), knowledge.spot_count()), knowledge.mines_left());
  for (Spot first = 0; first < knowledge.spot_count(); first += 8) {
    std::uint64_t word = 0;
    for (Spot spot = first; spot < std::min(first + 8, knowledge.spot_count()); ++spot) {
      word = word << 8 | static_cast<unsigned>(knowledge[spot]) << 5 | (knowledge.need(spot) & 31U);
    }
    key = mixed_in(key, word);
  }
  return key | std::uint64_t{1} << 63;
}

}  // namespace

Spot OpeningBook::guess(Situation& situation) {
  const std::uint64_t key = key_of(situation.knowledge);
  Entry& entry = (*entries_)[key % entries_->size()];
  if (const Spot known = entry.spot; (entry.seal ^ known) == key) return known;
  const Spot spot = player_.guess(situation).spot;
  entry.spot = spot;
  entry.seal = key ^ spot;
  return spot;
}

}  // namespace sapper::strategy
