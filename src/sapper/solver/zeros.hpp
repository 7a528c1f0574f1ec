#pragma once

#include <cstdlib>
#include <new>
#include <vector>

namespace sapper::counting {

/// Gives zeros without writing them. The system then lends a large block only the pages that are used.
template <class Number>
struct ZeroAllocator {
  using value_type = Number;

  ZeroAllocator() = default;
  template <class Other>
  explicit ZeroAllocator(ZeroAllocator<Other> /*other*/) {}

  Number* allocate(std::size_t count) {
    if (void* block = std::calloc(count, sizeof(Number))) return static_cast<Number*>(block);
#ifdef __cpp_exceptions
    throw std::bad_alloc();
#else
    std::abort();
#endif
  }
  void deallocate(Number* block, std::size_t /*count*/) { std::free(block); }
  void construct(Number* /*zero*/) {}
  bool operator==(const ZeroAllocator&) const = default;
};

/// A table that stays mostly 0. To change its length, make a new one: `resize` could bring old values back.
template <class Number>
using Zeros = std::vector<Number, ZeroAllocator<Number>>;

}  // namespace sapper::counting
