#include "sapper/generator/no_guess.hpp"

#include <gmock/gmock.h>

#include "sapper/solver/odds.hpp"
#include "support/oracle.hpp"

namespace sapper {
namespace {

using namespace test;

Deal request_for(Board board, std::uint64_t seed) {
  return {board, Start::opening, board.size.centre(), seed};
}

void check_grade(const NoGuessBoard& dealt, const Deal& request) {
  SCOPED_TRACE(to_string(request.board) + ", seed " + std::to_string(request.seed));
  ASSERT_EQ(dealt.layout.board(), request.board);
  ASSERT_EQ(dealt.layout.number(request.first), 0);
  ASSERT_TRUE(can_be_cleared(dealt.layout, request.first, dealt.grade));
  if (dealt.grade == Grade::basic) return;
  ASSERT_FALSE(
      can_be_cleared(dealt.layout, request.first, static_cast<Grade>(static_cast<int>(dealt.grade) - 1)));
}

TEST(NoGuess, BoardsAreClearedByLogicOfTheirGradeAndNoLess) {
  for (const Board board : {board_of(Level::beginner), board_of(Level::intermediate), Board{{9, 9}, 35},
                            Board{{2, 9}, 4}, Board{{1, 30}, 5}, Board{{30, 3}, 15}, Board{{3, 3}, 0}}) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      check_grade(deal_no_guess(request_for(board, seed)).value(), request_for(board, seed));
    }
  }
}

TEST(NoGuess, AGradeIsMetExactlyByBothMethods) {
  for (const auto& [board, method] :
       {std::pair{board_of(Level::intermediate), Method::uniform}, {Board{{14, 12}, 56}, Method::repaired}}) {
    for (const Grade grade : {Grade::basic, Grade::pair, Grade::chain, Grade::count}) {
      for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const NoGuessBoard dealt = deal_no_guess(request_for(board, seed), grade).value();
        EXPECT_EQ(dealt.grade, grade);
        EXPECT_EQ(dealt.method, method);
        check_grade(dealt, request_for(board, seed));
      }
    }
  }
}

TEST(NoGuess, ExpertIsUniformAndDenseExpertIsRepaired) {
  for (const int mines : {99, 130, 170}) {
    const Deal request = request_for({{30, 16}, mines}, 1);
    const NoGuessBoard dealt = deal_no_guess(request).value();
    EXPECT_EQ(dealt.method, mines == 99 ? Method::uniform : Method::repaired);
    check_grade(dealt, request);
  }
}

TEST(NoGuess, EverySolvableLayoutOfATinyBoardIsEquallyLikely) {
  for (const Board board : {Board{{4, 4}, 3}, Board{{7, 2}, 4}, Board{{9, 1}, 3}}) {
    Deal request{board, Start::opening, {0, 0}};
    std::map<std::vector<std::string>, int> counts;
    for (unsigned bits = 0; bits < 1U << board.size.area(); ++bits) {
      if (std::popcount(bits) != board.mines) continue;
      BitGrid mines(board.size);
      BitGrid::for_each_in_word(0, 0, bits, [&](Cell bit) { mines.add(board.size.cell(bit.col)); });
      const Layout layout(mines);
      if (layout.number({0, 0}) == 0 && can_be_cleared(layout, {0, 0}, Grade::count))
        counts[layout.rows()] = 0;
    }
    constexpr int expected = 60;
    const auto solvable = static_cast<double>(counts.size());
    for (; request.seed < expected * counts.size(); ++request.seed) {
      const auto found = counts.find(deal_no_guess(request)->layout.rows());
      ASSERT_NE(found, counts.end());
      ++found->second;
    }
    double chi_squared = 0;
    for (const auto& [rows, count] : counts)
      chi_squared += 1. * (count - expected) * (count - expected) / expected;
    EXPECT_LT(chi_squared, solvable + 4 * std::sqrt(2 * solvable)) << to_string(board);
  }
}

TEST(NoGuess, AnImpossibleRequestIsRefusedWithACountThatWorks) {
  for (const Board board : {Board{{30, 16}, 400}, Board{{2, 9}, 3}}) {
    Deal request = request_for(board, 1);
    const Error error = deal_no_guess(request).error();
    EXPECT_THAT(error.code, testing::StartsWith("no-guess-"));
    request.board.mines = static_cast<int>(error.figures.at(0).second);
    EXPECT_TRUE(deal_no_guess(request));
  }
  EXPECT_EQ(deal_no_guess(request_for({{1, 20}, 4}, 1), Grade::chain).error().code, "no-guess-grade");
  EXPECT_EQ(deal_no_guess(request_for({{1001, 1000}, 4}, 1)).error().code, "no-guess-too-large");
}

TEST(NoGuess, ItReportsProgressAndCanBeCancelled) {
  std::vector<double> shares;
  const auto dealt = deal_no_guess(request_for({{1000, 1000}, 200'000}, 1), std::nullopt, [&](double share) {
    shares.push_back(share);
    return shares.size() < 3;
  });
  ASSERT_FALSE(dealt);
  EXPECT_EQ(dealt.error().code, "cancelled");
  EXPECT_THAT(shares, testing::SizeIs(3));
}

TEST(NoGuess, ALargeBoardIsSolvableAndHasNoSeamsEdgesOrBlocks) {
  constexpr int side = 150;
  const Deal request = request_for({{side, side}, side * side / 5}, 1);
  const Layout layout = deal_no_guess(request)->layout;
  Game game(layout);
  for (std::vector<Cell> safe{request.first}; !safe.empty(); safe = analyze(game.position()).safe) {
    for (const Cell cell : safe) game.open(cell);
  }
  EXPECT_EQ(game.phase(), Phase::won);

  std::vector<int> in_line(std::size_t{2} * side);
  int beside_mines = 0;
  layout.mines().for_each([&](Cell cell) {
    ++in_line[cell.row];
    ++in_line[side + cell.col];
    beside_mines += layout.number(cell);
  });
  // A line of a random board has 30 mines, give or take 5, and a mine has 1.6 beside it.
  EXPECT_THAT(in_line, testing::Each(testing::AllOf(testing::Ge(13), testing::Le(48))));
  EXPECT_NEAR(1. * beside_mines / request.board.mines, 1.6, 0.12);
}

}  // namespace
}  // namespace sapper
