// Exact probabilities from the raw position. The reference positions must lie beside the checkout.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <sstream>

#include "json/json.hpp"
#include "json/position_text.hpp"
#include "sapper/solver/hint.hpp"
#include "support/positions.hpp"
#include "support/shared.hpp"

namespace sapper {
namespace {

std::vector<Position> reference_positions(std::string_view prefix) {
  std::istringstream lines(test::read_file(test::shared_dir() / "solver" / "positions.jsonl"));
  std::vector<Position> positions;
  for (std::string line; std::getline(lines, line);) {
    if (Json::parse(line)["name"].get<std::string>().starts_with(prefix)) {
      positions.push_back(read_json_diagram(line).value().position);
    }
  }
  return positions;
}

/// The positions take turns, so that none finds its own data in the cache. Each one's time is its median.
template <class Solve>
void time_each(benchmark::State& state, std::string_view prefix, Solve solve) {
  const std::vector<Position> positions = reference_positions(prefix);
  if (positions.empty()) return state.SkipWithError("no reference positions beside the checkout");
  std::vector<std::vector<double>> micros(positions.size());
  for ([[maybe_unused]] auto round : state) {
    for (std::size_t i = 0; i < positions.size(); ++i) {
      const auto start = std::chrono::steady_clock::now();
      if (!solve(positions[i])) return state.SkipWithError("the budget ran out");
      micros[i].push_back(
          std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
    }
  }
  const auto quantile = [](std::vector<double>& times, double share) {
    std::ranges::sort(times);
    return times[static_cast<std::size_t>(share * static_cast<double>(times.size()))];
  };
  std::vector<double> typical(positions.size());
  std::ranges::transform(micros, typical.begin(), [&](auto& times) { return quantile(times, 0.5); });
  state.counters["positions"] = static_cast<double>(positions.size());
  state.counters["median_us"] = quantile(typical, 0.5);
  state.counters["p99_us"] = quantile(typical, 0.99);
  state.counters["max_us"] = typical.back();
}

void odds(benchmark::State& state, const char* prefix) {
  time_each(state, prefix, [](const Position& position) {
    return analyze(position, {.bytes = std::size_t{256} << 20}).status == OddsStatus::exact;
  });
}

void hints(benchmark::State& state, const char* prefix) {
  time_each(state, prefix,
            [](const Position& position) { return find_hint(position).status != HintStatus::unknown; });
}

/// How far the default budget goes beyond the hardest reference position.
void lattice(benchmark::State& state) {
  const Position position = test::lattice(static_cast<int>(state.range()), 1);
  for ([[maybe_unused]] auto round : state) state.SetLabel(std::string(name_of(analyze(position).status)));
}

BENCHMARK_CAPTURE(odds, expert, "expert")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(odds, hard, "hard")->Unit(benchmark::kMillisecond)->Iterations(5);
BENCHMARK_CAPTURE(hints, expert, "expert")->Unit(benchmark::kMillisecond);
BENCHMARK(lattice)->DenseRange(15, 23, 2)->Unit(benchmark::kMillisecond)->Iterations(1);

}  // namespace
}  // namespace sapper

BENCHMARK_MAIN();
