#include "sapper/generator/stalls.hpp"

#include <gmock/gmock.h>

#include "sapper/game/link.hpp"
#include "support/stalls.hpp"

namespace sapper {
namespace {

using namespace test;

Deal from_centre(Board board, std::uint64_t seed) {
  return {board, Start::opening, board.size.centre(), seed};
}

/// The share of the safe cells that is open at each stall, found by the tests' own solver.
std::vector<double> stalls_of(const Layout& layout, Cell first) {
  Game game(layout);
  std::vector<double> stalls;
  game.open(first);
  play_through_stalls(game,
                      [&] { stalls.push_back(1. * game.opened_count() / layout.board().safe_cells()); });
  EXPECT_EQ(game.phase(), Phase::won);
  return stalls;
}

TEST(Stalls, AnIndependentCountFindsAsManyAsAreStated) {
  for (const auto& [board, wanted] : {std::pair{board_of(Level::beginner), 2},
                                      {board_of(Level::intermediate), 0},
                                      {board_of(Level::intermediate), 4},
                                      {Board{{12, 10}, 34}, 3}}) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      SCOPED_TRACE(to_string(board) + ", seed " + std::to_string(seed));
      const Deal request = from_centre(board, seed);
      const StallingBoard dealt = deal_with_stalls(request, wanted).value();
      ASSERT_EQ(dealt.board.layout.board(), board);
      EXPECT_EQ(dealt.board.layout.number(request.first), 0);
      EXPECT_GE(dealt.stalls, wanted);
      EXPECT_THAT(stalls_of(dealt.board.layout, request.first), testing::SizeIs(dealt.stalls));
    }
  }
}

TEST(Stalls, TenAreSpreadOverAnExpertGame) {
  const Deal request = from_centre(board_of(Level::expert), 1);
  const StallingBoard dealt = deal_with_stalls(request, 10).value();
  const std::vector<double> stalls = stalls_of(dealt.board.layout, request.first);
  EXPECT_THAT(stalls, testing::SizeIs(testing::AllOf(testing::Ge(10), dealt.stalls)));
  for (const int third : {0, 1, 2}) {
    EXPECT_GE(std::ranges::count(stalls, third, [](double share) { return static_cast<int>(3 * share); }), 1);
  }
}

TEST(Stalls, AGradeAndACapAreKept) {
  Deal request = from_centre(board_of(Level::intermediate), 1);
  request.max_number = 4;
  for (const Grade grade : {Grade::chain, Grade::count}) {
    const Layout layout = deal_with_stalls(request, 2, grade).value().board.layout;
    EXPECT_EQ(can_be_cleared(layout, request.first, Grade::chain), grade == Grade::chain);
    for_each_cell(layout.size().bounds(),
                  [&](Cell cell) { EXPECT_TRUE(layout.is_mine(cell) || layout.number(cell) <= 4); });
  }
}

TEST(Stalls, AnImpossibleWishIsRefused) {
  const auto refusal = [](Board board, int stalls, std::optional<Grade> grade = std::nullopt) {
    return deal_with_stalls(from_centre(board, 1), stalls, grade).error().code;
  };
  EXPECT_EQ(refusal({{4, 3}, 1}, 9), "too-many-stalls");
  EXPECT_EQ(refusal({{9, 9}, 10}, max_stalls + 1), "bad-stalls");
  EXPECT_EQ(refusal({{51, 50}, 500}, 1), "stalls-too-large");
  EXPECT_EQ(refusal({{9, 9}, 10}, 1, Grade::pair), "stalls-grade");
}

TEST(Stalls, ARefusalNamesTheTrueCause) {
  const Error too_many = deal_with_stalls(from_centre({{7, 6}, 8}, 1), max_stalls).error();
  EXPECT_THAT(too_many.message, testing::HasSubstr("so 8 are too few"));
  EXPECT_THAT(too_many.figures, testing::Contains(testing::Pair("found", testing::Gt(0))));
  EXPECT_EQ(deal_with_stalls(from_centre({{8, 2}, 3}, 1), 1).error().code, "no-guess-odd-mines");
}

TEST(Stalls, ProgressRisesAndCanCancel) {
  std::vector<double> shares;
  const auto dealt =
      deal_with_stalls(from_centre(board_of(Level::expert), 1), 100, std::nullopt, [&](double share) {
        shares.push_back(share);
        return shares.size() < 4;
      });
  EXPECT_EQ(dealt.error().code, "cancelled");
  EXPECT_THAT(shares, testing::SizeIs(4));
  EXPECT_TRUE(std::ranges::is_sorted(shares));
}

TEST(Stalls, ALinkSpellsThem) {
  const auto link = [](const char* stalls) { return read_link({{"level", "expert"}, {"stalls", stalls}}); };
  EXPECT_EQ(write_link(link("10").value()), "board=30x16/99&no-guess=1&stalls=10");
  EXPECT_EQ(write_link(link("0").value()), "board=30x16/99");
  EXPECT_EQ(link("ten").error().code, "bad-stalls");
}

}  // namespace
}  // namespace sapper
