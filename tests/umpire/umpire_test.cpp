#include "sapper/umpire/umpire.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "game/rig.hpp"
#include "json/replay_file.hpp"
#include "sapper/analysis/review.hpp"
#include "sapper/formats/evf.hpp"
#include "sapper/game/link.hpp"
#include "sapper/solver/odds.hpp"
#include "sapper/strategy/self_play.hpp"
#include "sapper/umpire/any_layout.hpp"
#include "sapper/umpire/supposition.hpp"
#include "umpire/small_boards.hpp"

namespace sapper {
namespace {

using namespace test;

Rig resumed(Replay replay) {
  Rig rig(std::move(replay));
  rig.session.set_umpire(umpire_event);
  rig.session.work();
  return rig;
}

Rig under(GuessRule rule, Layout layout) {
  Replay replay = replay_on(std::move(layout));
  replay.rules.guesses = rule;
  return resumed(std::move(replay));
}

Rig reloaded(const Rig& rig) {
  return resumed(read_replay_file(write_replay_file(rig.session.replay())).value());
}

Cell any_of_these(const std::vector<Cell>& cells, Random& random) {
  return cells[random.below(static_cast<int>(cells.size()))];
}

TEST(Umpire, EveryClickOnASmallBoardMeetsTheDefinitions) {
  Random random(1);
  std::map<Opening, int> seen;
  for (const Board board : {Board{{6, 2}, 3}, Board{{4, 3}, 3}}) {
    const std::vector<Layout> all = all_layouts(board);
    for (int round = 0; round < 600; ++round) {
      const auto rule = static_cast<GuessRule>(round % 4);
      const Layout& dealt = all[random.below(static_cast<int>(all.size()))];
      const Cell first = any_cell(board.size, random);
      if (dealt.is_mine(first)) continue;
      Rig rig = under(rule, dealt);
      rig.at(first, "lc lr");
      for (std::size_t forgiven = 0; !rig.game().over();) {
        const Position position = rig.game().position();
        const Layout before = *rig.game().layout();
        const Cell cell = any_of_these(covered_cells(position), random);
        const Opening kind = kind_of_opening(position, agreeing_with(position, all), cell);
        ++seen[kind];
        const bool spared = forgives(rule) && (kind == Opening::forced || kind == Opening::fifty_fifty);
        const bool doomed = punishes(rule) && kind == Opening::needless;
        rig.at(cell, "lc lr");
        const Replay& replay = rig.session.replay();
        ASSERT_EQ(rig.game().phase() == Phase::lost, doomed || (!spared && before.is_mine(cell)));
        ASSERT_EQ(replay.forgiven.size(), forgiven += spared ? 1 : 0);
        ASSERT_EQ(replay.punished, doomed);
        ASSERT_TRUE(spared || doomed || *replay.layout == before);
        ASSERT_TRUE(std::ranges::equal(play(replay).game().tiles(), rig.game().tiles()));
      }
    }
  }
  EXPECT_THAT(seen,
              testing::AllOf(testing::SizeIs(5), testing::Each(testing::Pair(testing::_, testing::Gt(3)))));
}

/// Asks for a new layout many times, and compares what comes with the list of all that would do.
void expect_uniform(const std::vector<std::string>& rows, int mines, const std::vector<Cell>& cells,
                    Fate fate) {
  const Position position = Position::from_rows(rows, mines).value();
  std::map<std::vector<std::string>, int> counts;
  Layout old;
  for (const Layout& layout : agreeing_with(position, all_layouts({position.size, mines}))) {
    const bool fatal = std::ranges::any_of(cells, [&](Cell cell) { return layout.is_mine(cell); });
    if (fatal == (fate == Fate::punished)) {
      counts[layout.rows()] = 0;
    } else {
      old = layout;
    }
  }
  ASSERT_GT(counts.size(), 10U);
  constexpr int expected = 40;
  for (std::uint64_t seed = 0; seed < expected * counts.size(); ++seed) {
    const GuessRuling ruling = rule_on(GuessRule::fair, position, old, cells, seed);
    ASSERT_EQ(ruling.fate, fate);
    const auto found = counts.find(ruling.layout.value().rows());
    ASSERT_NE(found, counts.end());
    ++found->second;
  }
  double chi_squared = 0;
  for (const auto& [layout, count] : counts)
    chi_squared += 1. * (count - expected) * (count - expected) / expected;
  const auto choices = static_cast<double>(counts.size());
  EXPECT_LT(chi_squared, choices + 4 * std::sqrt(2 * choices));
}

TEST(Umpire, ANewLayoutIsDrawnUniformlyFromAllThatGiveTheResult) {
  // Two parts, of which one can hold one mine or two, and cells that touch no number.
  const std::vector<std::string> stuck{"......", "1.1...", ".....1"};
  expect_uniform(stuck, 4, {{0, 0}}, Fate::forgiven);
  expect_uniform(stuck, 4, {{5, 0}}, Fate::forgiven);
  expect_uniform(stuck, 4, {{1, 0}, {3, 1}}, Fate::forgiven);
  const std::vector<std::string> with_safe_cells{"11....", "......", "....2."};
  expect_uniform(with_safe_cells, 4, {{0, 1}}, Fate::punished);
  expect_uniform(with_safe_cells, 4, {{3, 0}, {3, 1}, {2, 0}, {5, 2}}, Fate::punished);
}

/// From the middle, the left end is a 50/50 for good, while the right has safe cells.
const std::vector<std::string> coin_flip_rows{"*.....*..", "......*.."};
constexpr Cell middle{3, 0};

TEST(Umpire, AFiftyFiftyIsForgivenWhileSafeCellsRemain) {
  Rig rig = under(GuessRule::fair, layout_from(coin_flip_rows));
  rig.at(middle, "lc lr");
  ASSERT_THAT(analyze(rig.game().position()).safe, testing::Not(testing::IsEmpty()));
  rig.at({0, 0}, "lc lr");
  EXPECT_EQ(rig.row(), "110002...");
  EXPECT_THAT(rig.session.replay().forgiven, testing::ElementsAre(ForgivenGuess{3, {0, 0}}));

  const Review review = review_game(rig.session.replay());
  EXPECT_EQ(review.moves[1].judgement.verdict, Verdict::forced_guess);
  EXPECT_EQ(review.moves[1].fate, Fate::forgiven);
  EXPECT_EQ(review.luck, 1);
}

TEST(Umpire, AChordOnAGuessedFlagIsAGuess) {
  Rig rig = under(GuessRule::forgiving, layout_from(coin_flip_rows));
  rig.at(middle, "lc lr").at({0, 1}, "rc rr").at({1, 0}, "mc mr");
  EXPECT_EQ(rig.game().phase(), Phase::playing);
  EXPECT_TRUE(rig.game().layout()->is_mine({0, 1}));
  EXPECT_THAT(rig.session.replay().forgiven, testing::SizeIs(1));
}

TEST(Umpire, UndoAndReloadKeepTheRule) {
  Rig rig = under(GuessRule::fair, layout_from({".....", "*....", "..*.*"}));
  rig.at({0, 0}, "lc lr").at({1, 0}, "lc lr");
  ASSERT_THAT(rig.session.replay().forgiven, testing::SizeIs(1));
  Rig again = reloaded(rig);
  again.at({1, 2}, "lc lr");
  ASSERT_EQ(again.game().phase(), Phase::lost);
  EXPECT_EQ(review_game(again.session.replay()).moves.back().fate, Fate::punished);

  Rig lost = reloaded(again);
  EXPECT_TRUE(lost.session.replay().punished);
  ASSERT_TRUE(lost.session.undo());
  lost.session.work();
  EXPECT_EQ(lost.game().position(), rig.game().position());
  EXPECT_EQ(lost.session.replay().forgiven, rig.session.replay().forgiven);
  EXPECT_FALSE(lost.session.replay().punished);
  lost.at({3, 2}, "lc lr");
  EXPECT_TRUE(lost.session.replay().punished);

  lost.session.seek(2);
  lost.session.work();
  lost.session.branch();
  EXPECT_THAT(lost.session.replay().forgiven, testing::IsEmpty());
  EXPECT_FALSE(lost.session.replay().punished);
}

TEST(Umpire, AnExportPlaysTheSameGameAndIsNotClassic) {
  Rig rig = under(GuessRule::fair, layout_from(coin_flip_rows));
  rig.at(middle, "lc lr").at({0, 0}, "lc lr");
  const Replay exported = read_evf(write_evf(rig.session.replay()).value()).value().replay;
  EXPECT_EQ(play(exported).game().position(), rig.game().position());
  EXPECT_EQ(exported.mode, "lucky");
}

TEST(Umpire, AFileWithImpossibleRulingsIsRefused) {
  Replay replay = under(GuessRule::fair, layout_from(coin_flip_rows)).at(middle, "lc lr").session.replay();
  for (const ForgivenGuess guess : {ForgivenGuess{2, {0, 0}}, {1, {9, 0}}}) {
    replay.forgiven = {guess};
    EXPECT_EQ(read_replay_file(write_replay_file(replay)).error().code, "bad-field");
  }
  replay.forgiven.clear();
  replay.rules.cascade = true;
  EXPECT_EQ(read_replay_file(write_replay_file(replay)).error().code, "guesses-with-rules");
}

TEST(Umpire, BeyondItsBudgetItGivesTheBenefitOfTheDoubt) {
  const Layout layout = deal({{{50, 50}, 700}, Start::any, {}, 1}).value();
  Position lattice(layout.board());
  for_each_cell(lattice.size.bounds(), [&](Cell cell) {
    if (cell.col % 2 + cell.row % 2 == 0 && !layout.is_mine(cell))
      lattice[cell] = number_tile(layout.number(cell));
  });
  const Odds odds = analyze(lattice, {.steps = 20'000'000});
  ASSERT_EQ(odds.status, OddsStatus::partial);
  int spared = 0;
  for (int col = 20; col < 32; ++col) {
    const Cell cell{col, 25};
    EXPECT_EQ(rule_on(GuessRule::strict, lattice, layout, {&cell, 1}, 1).fate, Fate::unruled);
    if (!layout.is_mine(cell)) continue;
    const auto moved = rule_on(GuessRule::fair, lattice, layout, {&cell, 1}, 1).layout;
    if (!moved) continue;
    ++spared;
    EXPECT_FALSE(moved->is_mine(cell));
    EXPECT_EQ(moved->board(), layout.board());
    EXPECT_THAT(agreeing_with(lattice, {*moved}), testing::SizeIs(1));
  }
  EXPECT_GT(spared, 0);
}

TEST(Umpire, TheSearchFindsALayoutExactlyWhereCountingDoes) {
  Random random(5);
  std::array<int, 2> seen{};
  for (int round = 0; round < 150; ++round) {
    const Size size{7 + random.below(4), 7 + random.below(4)};
    const Layout layout =
        deal({{size, size.area() * (20 + random.below(30)) / 100}, Start::any, {}, random.bits()}).value();
    Position position(layout.board());
    for_each_cell(size.bounds(), [&](Cell cell) {
      const bool shown = round % 2 == 0 ? (cell.col + cell.row) % 2 == 0 : random.below(2) == 0;
      if (shown && !layout.is_mine(cell)) position[cell] = number_tile(layout.number(cell));
    });
    const Odds odds = analyze(position);
    ASSERT_EQ(odds.status, OddsStatus::exact);
    for (const Cell cell : covered_cells(position)) {
      umpire::Supposition spared{counting::Knowledge(position)};
      if (!layout.is_mine(cell) ||
          !spared.suppose(spared.knowledge().spot(cell), counting::Fact::safe).propagate())
        continue;
      const auto [found, undecided] = umpire::find_any_layout(spared.knowledge(), layout, 200'000, random);
      const bool possible = odds.probabilities[size.index(cell)] < 1;
      if (undecided) continue;
      ASSERT_EQ(found.has_value(), possible) << round;
      ++seen[possible ? 1 : 0];
      if (!found) continue;
      ASSERT_FALSE(found->is_mine(cell));
      ASSERT_EQ(found->board(), layout.board());
      ASSERT_THAT(agreeing_with(position, {*found}), testing::SizeIs(1));
    }
  }
  EXPECT_THAT(seen, testing::Each(testing::Gt(100)));
}

TEST(Umpire, AForcedGuessIsSparedWhereLayoutsAreTooManyToCount) {
  const Position position =
      Position::from_rows(
          {"22112.222.2.2.2.4.", "..33.4.3..........", ".7..3.4.3.3.3.2.3.", "...444.3..........",
           "2322..5.2...3.4.5.", "00014.............", "12323...2.4.5...4.", "2...23............",
           "2.42234.3.4.4.1.4.", "11101.............", "0000134.3.2.3.2.5.", "000113............",
           "0013.4..6.5.4.3.5.", "112..32...........", "2.44321.4.5.3.4.6.", ".....1............",
           "3.33233.4.4.3.4.3.", "..11.2............"},
          120)
          .value();
  const Cell cell{14, 6};
  Random random(1);
  umpire::Supposition mined{counting::Knowledge(position)};
  ASSERT_TRUE(mined.suppose(mined.knowledge().spot(cell), counting::Fact::mine).propagate());
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Layout any = deal({{position.size, position.mines}, Start::any, {}, seed}).value();
    const Layout fatal = umpire::find_any_layout(mined.knowledge(), any, 100'000'000, random).layout.value();
    const GuessRuling ruling = rule_on(GuessRule::fair, position, fatal, {&cell, 1}, seed);
    ASSERT_EQ(ruling.fate, Fate::forgiven);
    EXPECT_FALSE(ruling.layout.value().is_mine(cell));
    EXPECT_EQ(ruling.layout->board(), fatal.board());
    EXPECT_THAT(agreeing_with(position, {fatal, *ruling.layout}), testing::SizeIs(2));
  }
}

TEST(Umpire, AClickThatNothingCanDecideOpensNothing) {
  // The numbers in every third row and column add up to the mines of all but the last column, which only the
  // count decides. Those in every second make the layouts too many to count.
  const auto is_shown = [](Cell cell) {
    return cell.col < 29 &&
           ((cell.col % 3 == 1 && cell.row % 3 == 1) || (cell.col % 2 == 0 && cell.row % 2 == 0));
  };
  const Size size{31, 30};
  Random random(1);
  BitGrid mines(size);
  for_each_cell(size.bounds(), [&](Cell cell) {
    if (cell.col == 30 || (!is_shown(cell) && random.below(2) == 0)) mines.add(cell);
  });
  Rig opened = under(GuessRule::classic, Layout(mines));
  for_each_cell(size.bounds(), [&](Cell cell) {
    if (is_shown(cell)) opened.at(cell, "lc lr");
  });
  Replay replay = opened.session.replay();
  replay.rules.guesses = GuessRule::fair;
  Rig rig = resumed(std::move(replay));
  rig.at({30, 5}, "lc lr");
  EXPECT_EQ(rig.game().phase(), Phase::playing);
  EXPECT_EQ(reloaded(rig).game().position(), opened.game().position());
}

TEST(Umpire, PerfectPlayAlwaysWinsWhereForcedGuessesAreSafe) {
  const Board board = board_of(Level::expert);
  strategy::SelfPlay player(strategy::style_of(Effort::fast, board));
  int rescues = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Layout layout = deal({board, seed % 2 == 0 ? Start::safe : Start::any, {0, 0}, seed}).value();
    const auto game = player.play(layout, {0, 0}, GuessRule::fair, seed);
    ASSERT_TRUE(game.won) << seed;
    rescues += game.rescues;
    ASSERT_EQ(player.play(layout, {0, 0}, GuessRule::strict, seed).won, player.play(layout, {0, 0}).won);
  }
  EXPECT_GT(rescues, 50);
}

TEST(Umpire, LinksSpellTheRuleAndRefuseWhatCannotBePlayed) {
  const auto spec_in = [](const std::string& name, const std::string& value, const char* board = "9x9/10") {
    return read_link({{"board", board}, {"guesses", "Fair"}, {name, value}});
  };
  EXPECT_EQ(write_link(spec_in("seed", "7").value()), "board=9x9/10&seed=7&guesses=fair");
  EXPECT_TRUE(spec_in("flag-all", "1", "100x100/2000"));
  EXPECT_EQ(spec_in("seed", "7", "101x100/2000").error().code, "guesses-too-large");
  EXPECT_EQ(spec_in("cascade", "1").error().code, "guesses-with-rules");
  EXPECT_EQ(spec_in("max-number", "4").error().code, "guesses-with-rules");
  EXPECT_EQ(spec_in("no-guess", "1").error().code, "no-guess-with-guesses");
}

}  // namespace
}  // namespace sapper
