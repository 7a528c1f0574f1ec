// How the cost of a review grows with the game. Each board has nine times the cells of the one before.

#include <benchmark/benchmark.h>

#include "sapper/analysis/review.hpp"
#include "support/games.hpp"
#include "support/lucky_games.hpp"

namespace sapper {
namespace {

void time_review(benchmark::State& state, Board board, bool careful) {
  Random random(1);
  Replay replay = test::replay_on(Layout(scatter_mines(board, {}, random)));
  for (const Cell cell : test::lucky_clicks(*replay.layout, careful, random)) {
    test::add_click(replay, std::ssize(replay.events), cell);
  }
  Review review;
  for ([[maybe_unused]] auto round : state) review = review_game(replay);
  state.counters["moves"] = static_cast<double>(review.moves.size());
  state.counters["forced"] = review.count(Verdict::forced_guess);
  state.counters["needless"] = review.count(Verdict::needless_guess);
  state.counters["unknown"] = review.count(Verdict::unknown);
}

void expert(benchmark::State& state, bool careful) { time_review(state, board_of(Level::expert), careful); }

void square(benchmark::State& state, bool careful) {
  const int side = static_cast<int>(state.range());
  time_review(state, {{side, side}, side * side / 5}, careful);
}

BENCHMARK_CAPTURE(expert, careful, true)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(expert, reckless, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(square, careful, true)->Arg(70)->Arg(210)->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK_CAPTURE(square, reckless, false)
    ->Arg(90)
    ->Arg(270)
    ->Arg(810)
    ->Unit(benchmark::kMillisecond)
    ->Iterations(1);

}  // namespace
}  // namespace sapper

BENCHMARK_MAIN();
