#pragma once

#include <cstdint>

#include "sapper/board/random.hpp"

namespace sapper::strategy {

/// Adds a value to a hash that has 64 bits on every platform, unlike `std::hash`.
constexpr std::uint64_t mixed_in(std::uint64_t hash, std::uint64_t value) {
  return Random(hash ^ value).bits();
}

}  // namespace sapper::strategy
