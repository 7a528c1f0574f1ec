// Estimates what the strong player's guesses lose on Expert, against the best that rollouts can find.
// Usage: regret phases GUESSES MOVES     so many guesses of each phase, each with a race of MOVES moves
//        regret openings GUESSES MOVES   the commonest positions, one by one
// Seeds run from 2^42 up.

#include <cstdio>
#include <map>
#include <string>

#include "sapper/strategy/hash.hpp"
#include "sapper/strategy/race.hpp"
#include "strategy/phase.hpp"

namespace {

using namespace sapper;
using namespace sapper::bench;
using namespace sapper::strategy;

constexpr Board expert = board_of(Level::expert);
constexpr std::uint64_t first_seed = std::uint64_t{1} << 42;
constexpr int games = 10'000;

struct Guess {
  counting::Knowledge position;
  Player::Guess played;
  int phase;

  Situation situation() const {
    Situation situation{position};
    deduce(situation);
    return situation;
  }
};

/// Of plain games, up to the first guess whose endgame is searched.
std::vector<Guess> collect_guesses(Adviser& adviser) {
  Situation situation;
  std::vector<Guess> guesses;
  for (int game = 0; game < games; ++game) {
    const Layout layout = deal({expert, Start::safe, {0, 0}, first_seed + game}).value();
    situation.knowledge.load(Position(expert));
    counting::Spot spot = situation.knowledge.spot({0, 0});
    while (open_guess(situation, layout, spot) && open_proven(situation, layout) == Standing::must_guess) {
      const Player::Guess played = adviser.advise(situation).guess;
      guesses.push_back({situation.knowledge, played, phase_of(situation)});
      if (played.chance_to_win) break;
      spot = played.spot;
    }
  }
  return guesses;
}

BitGrid known_mines(const counting::Knowledge& knowledge) {
  BitGrid mines(knowledge.size());
  for_each_cell(knowledge.size().bounds(), [&](Cell cell) {
    if (knowledge[knowledge.spot(cell)] == counting::Fact::mine) mines.add(cell);
  });
  return mines;
}

/// Whether the player wins from a guess on, with these mines in the region of all unknown cells.
bool wins(Adviser& adviser, const Guess& guess, const Region& region, CellSet mined) {
  Situation situation{guess.position};
  BitGrid mines = known_mines(guess.position);
  for (; mined != 0; mined &= mined - 1)
    mines.add(guess.position.cell(region.cells()[std::countr_zero(mined)]));
  const Layout layout(mines);
  for (counting::Spot spot = guess.played.spot; open_guess(situation, layout, spot);
       spot = adviser.advise(situation).guess.spot) {
    if (open_proven(situation, layout) == Standing::won) return true;
  }
  return false;
}

/// What an exact search wins beyond the player, over every layout. Empty if it takes too long.
std::optional<double> endgame_regret(Adviser& adviser, const Guess& guess) {
  const Situation situation = guess.situation();
  Region region;
  if (!region.take_all(situation.knowledge, situation.counter, 1 << 20)) return std::nullopt;
  const auto best = Endgame().solve(region, {.steps = 300'000'000});
  if (!best) return std::nullopt;
  const auto won = std::ranges::count_if(region.layouts(),
                                         [&](CellSet mined) { return wins(adviser, guess, region, mined); });
  return static_cast<double>(best->wins - won) / static_cast<double>(region.layouts().size());
}

struct Finding {
  counting::Spot best = 0;
  /// Its lead over the played guess, as the race believes it.
  double expected_gain = 0;
  /// Its lead on fresh layouts, which is what a player who raced would gain.
  Mean confirmed_gain;
};

Finding look_for_better(const Guess& guess, int moves, Random& random) {
  constexpr int moves_per_fresh_layout = 16;
  Situation situation = guess.situation();
  Race race(situation, expert, {.listed = 6});
  race.run(moves);
  const WeighedSpots weights = race.weights();
  const WeighedSpot& played = *std::ranges::find(weights, guess.played.spot, &WeighedSpot::spot);
  Finding finding{weights[0].spot, played.cost.value};
  if (finding.expected_gain == 0) {
    finding.confirmed_gain.add(0);
    return finding;
  }
  Rollouts rollouts(expert);
  const std::array pair{rollouts.prepare(situation, played.spot), rollouts.prepare(situation, finding.best)};
  for (int layout = 0; layout < moves / moves_per_fresh_layout; ++layout) {
    const std::vector<double> scores = rollouts.play(situation, pair, random.bits()).scores;
    finding.confirmed_gain.add(scores[1] - scores[0]);
  }
  return finding;
}

void table_phases(int sampled, int moves) {
  Adviser adviser(style_of(Effort::strong, expert));
  const std::vector<Guess> guesses = collect_guesses(adviser);
  Random random(first_seed);
  std::puts("Points lost a game, each with its 95 % interval");
  for (int phase = 0; phase < std::ssize(phase_names); ++phase) {
    const double a_game = 1. * std::ranges::count(guesses, phase, &Guess::phase) / games;
    Mean confirmed;
    Mean expected;
    int unsolved = 0;
    for (const Guess& guess : guesses) {
      if (guess.phase != phase || confirmed.count == sampled) continue;
      if (!guess.played.chance_to_win) {
        const Finding result = look_for_better(guess, moves, random);
        confirmed.add(result.confirmed_gain.value());
        expected.add(result.expected_gain);
      } else if (const std::optional<double> regret = endgame_regret(adviser, guess)) {
        confirmed.add(*regret);
        expected.add(*regret);
      } else {
        ++unsolved;
      }
    }
    const double points = 100 * a_game;
    std::printf(
        "%s: %.2f guesses a game, %.0f sampled, %d unsolved; confirmed %.3f ±%.3f, expected %.3f ±%.3f\n",
        phase_names[phase], a_game, confirmed.count, unsolved, points * confirmed.value(),
        points * confirmed.interval(), points * expected.value(), points * expected.interval());
    std::fflush(stdout);
  }
}

void table_openings(int listed, int moves) {
  Adviser adviser(style_of(Effort::strong, expert));
  const std::vector<Guess> guesses = collect_guesses(adviser);
  std::map<std::uint64_t, std::pair<int, const Guess*>> seen;
  for (const Guess& guess : guesses) {
    auto& [count, first] = seen[key_of(guess.position)];
    if (count++ == 0) first = &guess;
  }
  Random random(first_seed);
  for (int rank = 0; rank < listed && !seen.empty(); ++rank) {
    const auto commonest =
        std::ranges::max_element(seen, {}, [](const auto& entry) { return entry.second.first; });
    const auto [count, guess] = seen.extract(commonest).mapped();
    const Finding result = look_for_better(*guess, moves, random);
    const auto name = [&](counting::Spot spot) {
      return std::to_string(guess->position.cell(spot).col) + "," +
             std::to_string(guess->position.cell(spot).row);
    };
    std::printf("%.1f %% of games, clues", 100. * count / games);
    guess->position.for_each_live_clue(
        [&](counting::Spot clue) { std::printf(" %s=%d", name(clue).c_str(), guess->position.need(clue)); });
    std::printf(": played %s, best %s, confirmed %+.3f ±%.3f points, expected %+.3f\n",
                name(guess->played.spot).c_str(), name(result.best).c_str(),
                100 * result.confirmed_gain.value(), 100 * result.confirmed_gain.interval(),
                100 * result.expected_gain);
    std::fflush(stdout);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string table = argc == 4 ? argv[1] : "";
  if (table != "phases" && table != "openings") {
    std::fputs("Usage: regret phases 300 16000, or regret openings 7 400000\n", stderr);
    return 2;
  }
  (table == "phases" ? table_phases : table_openings)(std::atoi(argv[2]), std::atoi(argv[3]));
}
