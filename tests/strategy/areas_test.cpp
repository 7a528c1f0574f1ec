#include "sapper/strategy/areas.hpp"

#include <gmock/gmock.h>

#include "sapper/strategy/player.hpp"
#include "support/positions.hpp"

namespace sapper::strategy {
namespace {

std::vector<Area> areas_of(const Position& position) {
  Situation situation;
  situation.knowledge.load(position);
  EXPECT_EQ(deduce(situation), Standing::must_guess);
  situation.survey();
  return Areas().find(situation.outlook, situation.traps);
}

TEST(Areas, FarCluesAreApartAndNearOnesTogether) {
  const auto apart = areas_of(test::position_from({"1........2", "..........", ".........."}, 7));
  ASSERT_EQ(apart.size(), 2U);
  for (const Area& area : apart) EXPECT_EQ(std::tuple(area.clues, area.cells, area.rim), std::tuple(1, 3, 5));
  EXPECT_FLOAT_EQ(apart[0].mines, 1);
  EXPECT_FLOAT_EQ(apart[1].mines, 2);

  const auto together = areas_of(test::position_from({"1..2......", "..........", ".........."}, 7));
  ASSERT_EQ(together.size(), 1U);
  EXPECT_EQ(std::pair(together[0].clues, together[0].cells), std::pair(2, 8));
}

TEST(Areas, ACoinFlipIsEnclosedAndEven) {
  const auto areas = areas_of(test::position_from({".1001......", ".1001......"}, 5));
  ASSERT_EQ(areas.size(), 2U);
  EXPECT_FLOAT_EQ(areas[0].even_doubt, 0.5);
  EXPECT_EQ(areas[0].exposed, 0);
  EXPECT_FLOAT_EQ(areas[1].even_doubt, 0);
  EXPECT_EQ(areas[1].exposed, 2);
}

}  // namespace
}  // namespace sapper::strategy
