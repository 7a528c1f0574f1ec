// No-guess boards per CPU-second, beside Simon Tatham's Mines (Debian's sgt-puzzles).

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <cstdlib>

#include "sapper/generator/no_guess.hpp"

namespace sapper {
namespace {

void deal_many(benchmark::State& state, Board board) {
  Deal request{board, Start::opening, board.size.centre()};
  for ([[maybe_unused]] auto round : state) {
    ++request.seed;
    state.SetLabel(std::string(name_of(deal_no_guess(request).value().method)));
  }
  state.SetItemsProcessed(state.iterations());
}

void expert_sized(benchmark::State& state) { deal_many(state, {{30, 16}, static_cast<int>(state.range())}); }

void one_fifth_mined(benchmark::State& state) {
  const auto side = static_cast<int>(state.range());
  deal_many(state, {{side, side}, side * side / 5});
}

double cpu_seconds_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         1e-6 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

void sgt_mines(benchmark::State& state) {
  const std::int64_t boards = state.range(1);
  const std::string command = "/usr/games/sgt-mines --generate " + std::to_string(boards) + " 30x16n" +
                              std::to_string(state.range(0)) + " >/dev/null";
  for ([[maybe_unused]] auto round : state) {
    const double before = cpu_seconds_of_children();
    if (std::system(command.c_str()) != 0) return state.SkipWithError("sgt-mines did not run");
    state.SetIterationTime(cpu_seconds_of_children() - before);
  }
  state.SetItemsProcessed(boards * state.iterations());
}

BENCHMARK(expert_sized)->Arg(99)->Arg(130)->Arg(170)->MinTime(2)->Unit(benchmark::kMillisecond);
BENCHMARK(sgt_mines)
    ->Args({99, 500})
    ->Args({130, 300})
    ->Args({170, 60})
    ->UseManualTime()
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(one_fifth_mined)->Arg(100)->Arg(316)->Arg(1000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sapper

BENCHMARK_MAIN();
