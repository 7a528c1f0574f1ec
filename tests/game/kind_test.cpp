#include "sapper/game/kind.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "sapper/game/game.hpp"
#include "sapper/game/link.hpp"
#include "sapper/game/ranked.hpp"

namespace sapper {
namespace {

std::string link_or_code(const GameOptions& options) {
  const auto kind = kind_of(options);
  return kind ? write_link({kind->spec}) : kind.error().code;
}

TEST(Kind, OptionsChangeALevel) {
  EXPECT_EQ(link_or_code({}), "board=30x16/99");
  EXPECT_EQ(link_or_code({.level = "cascade-10", .mines = 30}), "board=10x10/30&cascade=1&max-number=4");
  EXPECT_EQ(link_or_code({.board = "8 x 7 / 9", .grade = Grade::pair}), "board=8x7/9&no-guess=1&grade=pair");
  EXPECT_EQ(link_or_code({.stalls = 3}), "board=30x16/99&no-guess=1&stalls=3");
}

TEST(Kind, OptionsThatContradictEachOtherAreRefused) {
  EXPECT_EQ(link_or_code({.level = "expert", .board = "9x9/10"}), "bad-field");
  EXPECT_EQ(link_or_code({.level = "legend"}), "bad-field");
  EXPECT_EQ(link_or_code({.start = Start::safe, .no_guess = true}), "no-guess-start");
  EXPECT_EQ(link_or_code({.guesses = GuessRule::fair, .no_guess = true}), "no-guess-with-guesses");
  EXPECT_EQ(link_or_code({.cascade = true, .no_guess = true}), "no-guess-cascade");
  EXPECT_EQ(link_or_code({.level = "huge-1000", .guesses = GuessRule::fair}), "guesses-too-large");
}

TEST(Kind, AWishThatTheBoardCannotGrantIsDroppedWithItsReason) {
  const GameKind huge =
      kind_of({.level = "huge-10000", .no_guess = true, .stalls = 3, .wishes = true}).value();
  EXPECT_EQ(write_link({huge.spec}), "board=10000x10000/20000000");
  EXPECT_EQ(huge.no_guess_refusal.value_or(Error{}).code, "no-guess-too-large");
  EXPECT_EQ(huge.most_stalls, 0);

  const GameKind capped = kind_of({.max_number = 5, .guesses = GuessRule::fair, .wishes = true}).value();
  EXPECT_EQ(capped.spec.rules.guesses, GuessRule::classic);
  EXPECT_EQ(capped.guesses_refusal.value_or(Error{}).code, "guesses-with-rules");
  EXPECT_FALSE(capped.no_guess_refusal);

  EXPECT_EQ(link_or_code({.grade = Grade::pair, .stalls = 3, .wishes = true}), "board=30x16/99");
  EXPECT_EQ(link_or_code({.start = Start::any, .guesses = GuessRule::fair, .no_guess = true, .wishes = true}),
            "board=30x16/99&no-guess=1");
}

TEST(Kind, ALimitThatIsNamedHoldsFromEveryFirstCellAndIsTheHighest) {
  for (const Start start : {Start::safe, Start::opening, Start::any}) {
    for_each_cell({1, 1, 6, 6}, [&](Cell sides) {
      const Size size{sides.col, sides.row};
      const auto with = [&](std::int64_t mines) {
        return kind_of(
            {.width = size.width, .height = size.height, .mines = mines, .start = start, .any_first = true});
      };
      const int most = with(0).value().most_mines;
      for (const std::int64_t mines : {std::int64_t{-1}, most + std::int64_t{1}, std::int64_t{1} << 40}) {
        EXPECT_THAT(with(mines).error().figures, testing::Contains(testing::Pair("max", most)));
      }
      const GameSpec fullest = with(most).value().spec;
      bool takes_one_more = true;
      for_each_cell(size.bounds(), [&](Cell first) {
        EXPECT_TRUE(deal(fullest.deal_request(1, first)));
        takes_one_more = takes_one_more && deal(Deal{{size, most + 1}, start, first});
      });
      EXPECT_FALSE(takes_one_more);
    });
  }
}

TEST(Kind, ABoardThatOnlyACornerCanDealStaysPlayable) {
  EXPECT_TRUE(kind_of({.board = "9x9/77", .start = Start::opening}));
  EXPECT_EQ(link_or_code({.board = "9x9/77", .start = Start::opening, .first = Cell{4, 0}}),
            "no-room-for-opening");
}

TEST(Kind, OnlyWhatMayBeTooDenseNeedsATrial) {
  EXPECT_TRUE(kind_of({.board = "9x9/40", .no_guess = true})->needs_trial);
  EXPECT_TRUE(kind_of({.board = "9x9/40", .max_number = 3})->needs_trial);
  EXPECT_FALSE(kind_of({.board = "9x9/40"})->needs_trial);
  EXPECT_FALSE(kind_of({.no_guess = true})->needs_trial);
}

TEST(Kind, APositionCarriesItsGamesCap) {
  const GameSpec spec = kind_of({.max_number = 5})->spec;
  EXPECT_EQ(Game(spec.board, spec.rules).position({1, 1, 4, 4}).max_number, 5);
}

TEST(Kind, ADifficultyThatTheBoardCannotHoldIsLoweredWithItsReason) {
  const auto brutal_on = [](const char* level) {
    return kind_of({.level = level, .no_guess = true, .stalls = 20, .wishes = true}).value();
  };
  EXPECT_EQ(brutal_on("expert").difficulty, Difficulty::brutal);
  EXPECT_FALSE(brutal_on("expert").difficulty_refusal);
  const GameKind small = brutal_on("beginner");
  EXPECT_EQ(small.difficulty, Difficulty::tough);
  EXPECT_EQ(small.spec.stalls, 3);
  EXPECT_EQ(small.difficulty_refusal.value_or(Error{}).code, "too-hard-for-board");
  EXPECT_EQ(std::ranges::count(small.difficulties, true, &DifficultyStep::possible), 4);
  EXPECT_EQ(write_link({brutal_on("huge-100").spec}), "board=100x100/2000&no-guess=1&grade=chain");
  EXPECT_EQ(kind_of({.level = "beginner", .stalls = 20})->spec.stalls, 20);
  EXPECT_FALSE(kind_of({.grade = Grade::count})->difficulty);
}

TEST(Kind, PracticeAndComfortsAreKindsOfTheirOwnThatDoNotRank) {
  EXPECT_EQ(link_or_code({.auto_flag = true, .auto_chord = true, .practice = {100, 120, 150}}),
            "board=30x16/99&bbbv=100-120&efficiency=150&auto-flag=1&auto-chord=1");
  for (const GameOptions& options :
       {GameOptions{.auto_flag = true}, GameOptions{.auto_chord = true}, GameOptions{.practice = {200}},
        GameOptions{.practice = {0, 110}}, GameOptions{.no_guess = true, .practice = {.efficiency = 150}}}) {
    const GameSpec spec = kind_of(options)->spec;
    EXPECT_TRUE(obstacle_to_ranking(spec, {}));
    std::vector<LinkParameter> parameters;
    std::istringstream query(write_link({spec}));
    for (std::string name, value; std::getline(query, name, '=') && std::getline(query, value, '&');) {
      parameters.push_back({name, value});
    }
    EXPECT_EQ(read_link(parameters).value().spec, spec);
  }
}

TEST(Kind, PracticeThatCannotBeIsRefusedOrDropped) {
  EXPECT_EQ(link_or_code({.practice = {120, 100}}), "bbbv-reversed");
  EXPECT_EQ(link_or_code({.practice = {0, 0}}), "bad-bbbv");
  EXPECT_EQ(link_or_code({.practice = {382}}), "bad-bbbv");
  EXPECT_EQ(link_or_code({.practice = {.efficiency = -1}}), "bad-efficiency");
  EXPECT_EQ(link_or_code({.level = "huge-1000", .practice = {5}}), "practice-too-large");
  EXPECT_EQ(link_or_code({.stalls = 3, .practice = {5}}), "practice-with-rules");
  EXPECT_EQ(read_link({{"level", "expert"}, {"bbbv", "low"}}).error().code, "bad-bbbv");
  const GameKind fair = kind_of({.guesses = GuessRule::fair, .practice = {5}, .wishes = true}).value();
  EXPECT_FALSE(fair.spec.practice.any());
  EXPECT_EQ(fair.practice_refusal.value_or(Error{}).code, "practice-with-rules");
}

}  // namespace
}  // namespace sapper
