#pragma once

#include <cstdint>

#include "sapper/board/random.hpp"
#include "sapper/solver/knowledge.hpp"

namespace sapper::strategy {

/// Adds a value to a hash that has 64 bits on every platform, unlike `std::hash`.
constexpr std::uint64_t mixed_in(std::uint64_t hash, std::uint64_t value) {
  return Random(hash ^ value).bits();
}

/// A hash of all that a guess may depend on. Never 0.
std::uint64_t key_of(const counting::Knowledge& knowledge);

}  // namespace sapper::strategy
