// Estimates what the strong player's guesses lose on Expert, against the best that rollouts can find.
// Usage: regret phases GUESSES LAYOUTS     so many guesses of each phase, with up to LAYOUTS rollouts a cell
//        regret openings GUESSES LAYOUTS   the commonest positions, one by one
// Seeds run from 2^42 up.

#include <cstdio>
#include <map>
#include <string>

#include "strategy/race.hpp"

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

void table_phases(int sampled, int layouts) {
  Adviser adviser(style_of(Effort::strong, expert));
  const std::vector<Guess> guesses = collect_guesses(adviser);
  Race race(expert, first_seed);
  std::puts("Points lost a game, each with its 95 % interval");
  for (int phase = 0; phase < std::ssize(phase_names); ++phase) {
    const double a_game = 1. * std::ranges::count(guesses, phase, &Guess::phase) / games;
    Mean at_least;
    Mean at_most;
    int unsolved = 0;
    for (const Guess& guess : guesses) {
      if (guess.phase != phase || at_least.count == sampled) continue;
      if (!guess.played.chance_to_win) {
        Situation situation = guess.situation();
        const Race::Result result = race.run(situation, guess.played.spot, layouts);
        at_least.add(result.confirmed_gain.value());
        at_most.add(result.seen_gain);
      } else if (const std::optional<double> regret = endgame_regret(adviser, guess)) {
        at_least.add(*regret);
        at_most.add(*regret);
      } else {
        ++unsolved;
      }
    }
    const double points = 100 * a_game;
    std::printf("%s: %.2f guesses a game, %.0f sampled, %d unsolved; confirmed %.3f ±%.3f, seen %.3f ±%.3f\n",
                phase_names[phase], a_game, at_least.count, unsolved, points * at_least.value(),
                points * at_least.interval(), points * at_most.value(), points * at_most.interval());
    std::fflush(stdout);
  }
}

void table_openings(int listed, int layouts) {
  Adviser adviser(style_of(Effort::strong, expert));
  const std::vector<Guess> guesses = collect_guesses(adviser);
  std::map<std::uint64_t, std::pair<int, const Guess*>> seen;
  for (const Guess& guess : guesses) {
    auto& [count, first] = seen[key_of(guess.position)];
    if (count++ == 0) first = &guess;
  }
  Race race(expert, first_seed);
  for (int rank = 0; rank < listed && !seen.empty(); ++rank) {
    const auto commonest =
        std::ranges::max_element(seen, {}, [](const auto& entry) { return entry.second.first; });
    const auto [count, guess] = seen.extract(commonest).mapped();
    Situation situation = guess->situation();
    const Race::Result result = race.run(situation, guess->played.spot, layouts);
    const auto name = [&](counting::Spot spot) {
      return std::to_string(guess->position.cell(spot).col) + "," +
             std::to_string(guess->position.cell(spot).row);
    };
    std::printf("%.1f %% of games, clues", 100. * count / games);
    guess->position.for_each_live_clue(
        [&](counting::Spot clue) { std::printf(" %s=%d", name(clue).c_str(), guess->position.need(clue)); });
    std::printf(": played %s, best %s, confirmed %+.3f ±%.3f points, seen %+.3f\n",
                name(guess->played.spot).c_str(), name(result.best).c_str(),
                100 * result.confirmed_gain.value(), 100 * result.confirmed_gain.interval(),
                100 * result.seen_gain);
    std::fflush(stdout);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string table = argc == 4 ? argv[1] : "";
  if (table != "phases" && table != "openings") {
    std::fputs("Usage: regret phases 300 1600, or regret openings 7 40000\n", stderr);
    return 2;
  }
  (table == "phases" ? table_phases : table_openings)(std::atoi(argv[2]), std::atoi(argv[3]));
}
