#pragma once

#include <cstddef>
#include <vector>

namespace sapper::counting {

/// Makes a scratch list at least this long. A loop can then write each candidate and count only those that
/// it keeps, which is faster than a branch that cannot be predicted.
template <class Item>
Item* with_room(std::vector<Item>& list, std::ptrdiff_t length) {
  constexpr int spare = 64;
  if (std::ssize(list) < length) [[unlikely]] {
    list.resize(length + spare);
  }
  return list.data();
}

}  // namespace sapper::counting
