// The CPU time to find one puzzle, with its 99th percentile, and the mean size of its proof.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "sapper/solver/hint.hpp"
#include "sapper/training/givens.hpp"
#include "sapper/training/puzzle_search.hpp"

namespace sapper::training {
namespace {

void find_many(benchmark::State& state, PuzzleWish wish) {
  std::vector<double> times_ms;
  double sentences = 0;
  double with_flags = 0;
  for ([[maybe_unused]] auto round : state) {
    ++wish.seed;
    const std::clock_t before = std::clock();
    const Puzzle puzzle = find_puzzle(wish).value();
    times_ms.push_back(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    sentences += size_of(find_hint(without_flags(puzzle.position)).steps);
    with_flags += size_of(puzzle.proof);
  }
  std::ranges::sort(times_ms);
  state.counters["p99_ms"] = times_ms[times_ms.size() * 99 / 100];
  state.counters["sentences"] = {sentences, benchmark::Counter::kAvgIterations};
  state.counters["with_flags"] = {with_flags, benchmark::Counter::kAvgIterations};
}

void by_difficulty(benchmark::State& state) {
  find_many(state, {.difficulty = static_cast<int>(state.range())});
}

void by_topic(benchmark::State& state) {
  const auto topic = static_cast<Topic>(state.range());
  state.SetLabel(std::string(name_of(topic)));
  find_many(state, {.topic = topic});
}

BENCHMARK(by_difficulty)->DenseRange(1, max_difficulty)->Iterations(500)->Unit(benchmark::kMillisecond);
BENCHMARK(by_topic)
    ->DenseRange(0, static_cast<int>(Topic::clicks))
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sapper::training

BENCHMARK_MAIN();
