#include "sapper/training/pacer.hpp"

#include <gmock/gmock.h>

#include "sapper/board/bbbv.hpp"
#include "sapper/game/playback.hpp"
#include "sapper/solver/odds.hpp"

namespace sapper::training {
namespace {

/// The clicks on a cell that was not proven safe, while another was.
int needless_guesses(const Replay& replay) {
  int guesses = 0;
  Playback playback(replay);
  for (const Event& event : replay.events) {
    if (const auto cell = playback.would_open(event); cell && playback.started_ms()) {
      const std::vector<Cell> safe = analyze(playback.game().position()).safe;
      guesses += !safe.empty() && std::ranges::find(safe, *cell) == safe.end() ? 1 : 0;
    }
    playback.apply(event);
  }
  return guesses;
}

TEST(Pacer, WinsAtThePaceAskedWithNoNeedlessGuess) {
  for (const Level level : {Level::beginner, Level::intermediate}) {
    for (int seed = 1; seed <= 6; ++seed) {
      const Replay game = pacer_game({board_of(level), {}, seed % 2 == 0}, seed, 100 * seed).value();
      const Playback end = play(game);
      EXPECT_EQ(end.game().phase(), Phase::won);
      EXPECT_EQ(end.time_ms(), 100 * seed * bbbv(*game.layout));
      EXPECT_EQ(spec_of(game).no_guess, seed % 2 == 0);
      EXPECT_EQ(needless_guesses(game), 0);
    }
  }
}

TEST(Pacer, PlaysByThePlainRulesOnABoardOfItsSeed) {
  const GameSpec kind{board_of(Level::beginner), {.flag_all = true, .guesses = GuessRule::fair}};
  const Replay game = pacer_game(kind, 1, 500).value();
  EXPECT_EQ(game.rules, Rules{.start = Start::opening});
  EXPECT_EQ(*game.layout, *pacer_game(kind, 1, 900)->layout);
  EXPECT_NE(*game.layout, *pacer_game(kind, 2, 500)->layout);
}

TEST(Pacer, KeepsTheDifficulty) {
  const GameSpec kind = normalized({.board = board_of(Level::intermediate), .stalls = 3});
  EXPECT_EQ(spec_of(pacer_game(kind, 1, 500).value()), kind);
}

TEST(Pacer, RefusesWhatCannotBeRaced) {
  EXPECT_EQ(pacer_game({{{51, 50}, 400}}, 1, 500).error().code, "quick-race-too-large");
  // The opening always clears the first, and no luck clears the second.
  EXPECT_EQ(pacer_game({{{5, 5}, 16}}, 1, 500).error().code, "no-rival");
  EXPECT_EQ(pacer_game({{{12, 12}, 100}}, 1, 500).error().code, "no-rival");
}

}  // namespace
}  // namespace sapper::training
