#pragma once

#include <cstddef>
#include <vector>

namespace sapper::counting {

template <class Item>
[[gnu::noinline]] void lengthen(std::vector<Item>& list, std::size_t length) {
  constexpr std::size_t spare = 64;
  list.resize(length + spare);
}

/// Makes a scratch list at least this long. A loop can then write each candidate and count only those that
/// it keeps, which is faster than a branch that cannot be predicted.
template <class Item>
Item* with_room(std::vector<Item>& list, std::ptrdiff_t length) {
  if (std::ssize(list) < length) lengthen(list, length);
  return list.data();
}

}  // namespace sapper::counting
