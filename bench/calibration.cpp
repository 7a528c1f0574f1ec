// Checks `evaluate` against what happens, at the guesses of the strong player's own games.
// Usage: calibration outcomes BOARD GUESSES              each tenth of the predictions, and the grades
//        calibration intervals BOARD GUESSES LAYOUTS DEPTH  against so many rollouts of other layouts
// Seeds run from 2^43 up.

#include <cstdio>
#include <ctime>
#include <map>
#include <string>

#include "sapper/game/game.hpp"
#include "sapper/strategy/hash.hpp"
#include "sapper/strategy/race.hpp"
#include "strategy/phase.hpp"

namespace {

using namespace sapper;
using namespace sapper::strategy;

constexpr std::uint64_t first_seed = std::uint64_t{1} << 43;

/// Plays one game plainly, and calls `visit(position, situation, guess)` before each guess.
bool play_game(Board board, std::uint64_t seed, Adviser& adviser, auto visit) {
  const Layout layout = deal({board, Start::safe, {0, 0}, seed}).value();
  Situation situation;
  counting::Knowledge& knowledge = situation.knowledge;
  Position position(board);
  knowledge.load(position);
  for (counting::Spot spot = knowledge.spot({0, 0}); open_guess(situation, layout, spot);) {
    if (open_proven(situation, layout) == Standing::won) return true;
    for_each_cell(board.size.bounds(), [&](Cell cell) {
      if (knowledge[knowledge.spot(cell)] == counting::Fact::clue)
        position[cell] = number_tile(layout.number(cell));
    });
    spot = adviser.advise(situation).guess.spot;
    visit(position, situation, knowledge.cell(spot));
  }
  return false;
}

struct Prediction {
  double win = 0;
  std::uint64_t game = 0;
  bool won = false;
};

void print_tenths(std::vector<Prediction> all) {
  std::ranges::sort(all, {}, [](const Prediction& one) { return std::pair(one.win, one.game); });
  for (std::size_t tenth = 0; tenth < 10; ++tenth) {
    Mean predicted;
    Mean won;
    // The guesses of a game share its outcome, so the error is taken game by game.
    std::map<std::uint64_t, double> misses;
    for (std::size_t at = tenth * all.size() / 10; at < (tenth + 1) * all.size() / 10; ++at) {
      predicted.add(all[at].win);
      won.add(all[at].won ? 1 : 0);
      misses[all[at].game] += (all[at].won ? 1 : 0) - all[at].win;
    }
    double squares = 0;
    for (const auto& [game, miss] : misses) squares += miss * miss;
    std::printf("%6.0f guesses: predicted %5.1f %%, won %5.1f ±%.1f %%\n", won.count, 100 * predicted.value(),
                100 * won.value(), 196 * std::sqrt(squares) / won.count);
  }
}

void table_outcomes(Board board, int wanted) {
  std::vector<Prediction> all;
  std::array<int, names_of(GuessGrade{}).size()> grades{};
  std::map<std::uint64_t, WeighedMove> known;
  std::vector<double> times_ms;
  Adviser adviser(style_of(Effort::strong, board));
  for (std::uint64_t seed = first_seed; std::ssize(all) < wanted; ++seed) {
    std::vector<double> predictions;
    const bool won =
        play_game(board, seed, adviser, [&](const Position& position, Situation& situation, Cell cell) {
          const auto [entry, is_new] = known.try_emplace(key_of(situation.knowledge));
          if (is_new) {
            const std::clock_t start = std::clock();
            entry->second = *evaluate(position, {.depth = 0, .listed = 1, .cells = {cell}}).move_at(cell);
            times_ms.push_back(1000. * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
          }
          predictions.push_back(entry->second.win.value);
          ++grades[static_cast<int>(entry->second.grade())];
        });
    for (const double win : predictions) all.push_back({win, seed, won});
  }
  print_tenths(std::move(all));
  for (std::size_t at = 0; at < grades.size(); ++at)
    std::printf("%d %s\n", grades[at], names_of(GuessGrade{})[at]);
  std::ranges::sort(times_ms);
  std::printf("CPU time: median %.1f ms, slowest %.1f ms\n", times_ms[times_ms.size() / 2], times_ms.back());
}

/// The reference is noisy too, so its error is added to the interval that must cover it.
struct Coverage {
  Mean covered;
  Mean miss;
  Mean reference_variance;
  Mean claimed_variance;

  void add(Chance claim, const Mean& reference) {
    const double error = reference.value() - claim.value;
    const double arm = error > 0 ? claim.high - claim.value : claim.value - claim.low;
    covered.add(error * error <= arm * arm + reference.interval() * reference.interval() ? 1 : 0);
    miss.add(error);
    reference_variance.add(reference.variance() / reference.count);
    claimed_variance.add(arm * arm / 1.96 / 1.96);
  }
  void print(const std::string& name) const {
    const double square = miss.squares / miss.count - reference_variance.value();
    std::printf(
        "%-26s %4.0f: %5.1f %% covered; in points, bias %+.2f, error %.2f, claimed %.2f, noise %.2f\n",
        name.c_str(), covered.count, 100 * covered.value(), 100 * miss.value(),
        100 * std::sqrt(std::max(0., square)), 100 * std::sqrt(claimed_variance.value()),
        100 * std::sqrt(reference_variance.value()));
  }
};

void table_intervals(Board board, int wanted, int layouts, int depth) {
  std::map<std::string, Coverage> table;
  std::map<std::uint64_t, bool> seen;
  Adviser adviser(style_of(Effort::strong, board));
  Rollouts rollouts(board);
  Random random(first_seed);
  for (std::uint64_t seed = first_seed; wanted > 0; ++seed) {
    play_game(board, seed, adviser, [&](const Position& position, Situation& situation, Cell /*guess*/) {
      if (wanted == 0 || std::exchange(seen[key_of(situation.knowledge)], true)) return;
      const Evaluation evaluation = evaluate(position, {.depth = depth});
      if (evaluation.exact || evaluation.moves.size() < 2) return;
      --wanted;
      const WeighedMove& best = evaluation.moves[0];
      const WeighedMove& rival =
          evaluation.moves[1 + random.below(static_cast<int>(evaluation.moves.size()) - 1)];
      const std::array moves{rollouts.prepare(situation, situation.knowledge.spot(best.cell)),
                             rollouts.prepare(situation, situation.knowledge.spot(rival.cell))};
      Mean win;
      Mean cost;
      for (int i = 0; i < layouts; ++i) {
        const std::vector<double> scores = rollouts.play(situation, moves, random.bits()).scores;
        win.add(scores[0]);
        cost.add(scores[0] - scores[1]);
      }
      for (const std::string phase : {"all", bench::phase_names[bench::phase_of(situation)]}) {
        table["win, " + phase].add(best.win, win);
        table["cost, " + phase].add(rival.cost, cost);
      }
    });
  }
  for (const auto& [name, coverage] : table) coverage.print(name);
}

}  // namespace

int main(int argc, char** argv) {
  const std::string table = argc > 1 ? argv[1] : "";
  const auto board = parse_board(argc > 2 ? argv[2] : "");
  if (board && table == "outcomes" && argc == 4) {
    table_outcomes(*board, std::atoi(argv[3]));
  } else if (board && table == "intervals" && argc == 6) {
    table_intervals(*board, std::atoi(argv[3]), std::atoi(argv[4]), std::atoi(argv[5]));
  } else {
    std::fputs("Usage: calibration outcomes 30x16/99 20000, or calibration intervals 30x16/99 300 400 0\n",
               stderr);
    return 2;
  }
}
