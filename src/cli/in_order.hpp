#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <future>
#include <optional>
#include <type_traits>
#include <vector>

namespace sapper::cli {

/// Runs `make(i)` for each i below `count` on several threads, and hands the results to `use` in order, on
/// the calling thread, until that returns false. At most `batch` results are held at once.
template <class Make, class Use>
void map_in_order(std::int64_t count, int threads, std::int64_t batch, Make make, Use use) {
  std::vector<std::optional<std::invoke_result_t<Make, std::int64_t>>> results;
  for (std::int64_t first = 0; first < count; first += batch) {
    const std::int64_t size = std::min(batch, count - first);
    results.resize(size);
    std::atomic<std::int64_t> next = 0;
    const auto work = [&] {
      for (std::int64_t i = next++; i < size; i = next++) results[i].emplace(make(first + i));
    };
    std::vector<std::future<void>> others;
    while (std::ssize(others) + 1 < std::min<std::int64_t>(threads, size)) {
      others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (auto& other : others) other.get();
    for (auto& result : results) {
      if (!use(std::move(*result))) return;
    }
  }
}

}  // namespace sapper::cli
