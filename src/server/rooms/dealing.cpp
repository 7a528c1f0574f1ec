#include "server/rooms/dealing.hpp"

#include <algorithm>

#include "sapper/generator/dealer.hpp"
#include "sapper/match/grid_text.hpp"
#include "sapper/strategy/move.hpp"

namespace sapper::server {
namespace {

/// A board that its first opening clears is no game, and only the sparsest boards keep giving those.
constexpr int max_deals = 20;

/// Up to the win, or to its first mine. Of the cells that are safe it takes the nearest, as a hand would.
std::vector<Cell> plan_rival(Game game, Cell hand, const Progress& progress) {
  std::vector<Cell> plan;
  std::vector<Cell> known;
  while (!game.over() && (!progress || progress(1))) {
    if (known.empty()) known = choose_move(game.position(), Effort::strong, Start::opening).open;
    if (known.empty()) break;
    hand = std::ranges::min(known, {}, [&](Cell cell) {
      return std::max(std::abs(cell.col - hand.col), std::abs(cell.row - hand.row));
    });
    game.open(plan.emplace_back(hand));
    std::erase_if(known, [&](Cell cell) { return !game.can_open(cell); });
  }
  return plan;
}

}  // namespace

Result<events::Dealt> deal_round(const RoomSettings& settings, int round, std::uint64_t seed,
                                 const Progress& progress) {
  const Cell first = settings.board.size.centre();
  for (int deals = 1;; ++deals) {
    const auto board = deal(settings.spec(), seed + deals, first, progress);
    if (!board) return std::unexpected(board.error());
    Game game(board->layout);
    game.open(first);
    if (game.over() && deals < max_deals) continue;
    events::Dealt dealt{round, settings.board, grid_text(board->layout.mines()), first};
    if (settings.rival_pace > 0) dealt.rival_plan = plan_rival(std::move(game), first, progress);
    return dealt;
  }
}

}  // namespace sapper::server
