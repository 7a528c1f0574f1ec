#include "sapper/strategy/opening_book.hpp"

#include <utility>

#include "sapper/strategy/hash.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {

Spot OpeningBook::guess(Situation& situation) {
  const std::size_t size = entries_->size();
  const std::uint64_t key = key_of(situation.knowledge);
  std::atomic<std::uint64_t>& entry = (*entries_)[key % size];
  if (const std::uint64_t known = entry; known / size == key / size) return static_cast<Spot>(known % size);
  const Spot spot = player_.guess(situation).spot;
  if (std::cmp_less(spot, size)) entry.store(key - key % size + spot, std::memory_order_relaxed);
  return spot;
}

}  // namespace sapper::strategy
