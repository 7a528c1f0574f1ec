#include <benchmark/benchmark.h>

#include "sapper/board/bbbv.hpp"
#include "sapper/game/game.hpp"

namespace sapper {
namespace {

constexpr Size largest{Size::max_side, Size::max_side};

Layout deal_largest(std::int64_t mines) {
  return deal({{largest, static_cast<int>(mines)}, Start::opening, largest.centre(), 1}).value();
}

void deal_expert(benchmark::State& state) {
  Deal request{board_of(Level::expert)};
  for ([[maybe_unused]] auto round : state) {
    ++request.seed;
    benchmark::DoNotOptimize(deal(request));
  }
}

void deal_huge(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(deal_largest(state.range()));
}

void bbbv_huge(benchmark::State& state) {
  const Layout layout = deal_largest(state.range());
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(bbbv(layout));
}

void spread_huge(benchmark::State& state) {
  const Game covered(deal_largest(state.range()));
  Game game = covered;
  for ([[maybe_unused]] auto round : state) {
    state.PauseTiming();
    game = covered;
    state.ResumeTiming();
    game.open(largest.centre());
  }
  state.SetItemsProcessed(state.iterations() * game.opened_count());
}

BENCHMARK(deal_expert);
BENCHMARK(deal_huge)->Arg(20'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(bbbv_huge)->Arg(20'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(spread_huge)->Arg(10)->Arg(5'000'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sapper

BENCHMARK_MAIN();
