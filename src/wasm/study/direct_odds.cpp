// The call `analyze` without JSON, which would take longer than the solver does. packaging/npm/odds.ts is the
// other side.

#include "api/study/analyze.hpp"
#include "wasm/bridge.hpp"

namespace sapper::wasm {
namespace {

Position asked;

/// In JavaScript, an Int32Array.
struct OddsInMemory {
  struct Cells {
    const Cell* first = nullptr;
    std::size_t count = 0;
  };

  OddsStatus status = OddsStatus::exact;
  const double* probabilities = nullptr;
  Cells safe;
  Cells mined;
  Cells conflict;
};
static_assert(sizeof(OddsInMemory) == 8 * sizeof(std::int32_t) && sizeof(Cell) == 2 * sizeof(std::int32_t));

}  // namespace

/// Where the caller is to write the tiles. Null if there is no board of that size.
SAPPER_EXPORT(odds_tiles) Tile* odds_tiles(int width, int height) {
  if (!make_board(width, height, 0)) return nullptr;
  asked.size = {width, height};
  asked.tiles.resize(asked.size.area());
  return asked.tiles.data();
}

/// Valid until the next call. Null if the call `analyze` would refuse the position.
SAPPER_EXPORT(odds) const OddsInMemory* direct_odds(int mines) {
  static Odds odds;
  static OddsInMemory answer;
  asked.mines = mines;
  if (!check_tiles(asked)) return nullptr;
  odds = analyze(asked, api::odds_budget);
  const auto place = [](const std::vector<Cell>& cells) {
    return OddsInMemory::Cells{cells.data(), cells.size()};
  };
  answer = {odds.status, odds.probabilities.data(), place(odds.safe), place(odds.mined),
            place(odds.conflict)};
  return &answer;
}

}  // namespace sapper::wasm
