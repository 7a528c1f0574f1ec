#include "server/rooms/dealing.hpp"

#include "sapper/generator/dealer.hpp"
#include "sapper/match/grid_text.hpp"
#include "sapper/training/pacer.hpp"

namespace sapper::server {
namespace {

/// A board that its first opening clears is no game, and only the sparsest boards keep giving those.
constexpr int max_deals = 20;

}  // namespace

Result<events::Dealt> deal_round(const RoomSettings& settings, int round, std::uint64_t seed,
                                 const Progress& progress) {
  const Cell first = settings.board.size.centre();
  for (int deals = 1;; ++deals) {
    const auto board = deal(settings.spec(), seed + deals, first, progress);
    if (!board && settings.stalls > 0 && deals < training::max_refused_deals) continue;
    if (!board) return std::unexpected(board.error());
    MatchBoard opened(std::make_shared<const Layout>(board->layout), first, settings.board_lives());
    if (opened.game().over() && deals < max_deals) continue;
    events::Dealt dealt{round, settings.board, grid_text(board->layout.mines()), first};
    if (settings.rival_pace > 0) dealt.rival_plan = training::plan_rival(std::move(opened), first, progress);
    return dealt;
  }
}

}  // namespace sapper::server
