#include "sapper/training/pacer.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "sapper/board/bbbv.hpp"
#include "sapper/generator/dealer.hpp"
#include "sapper/strategy/move.hpp"

namespace sapper::training {
namespace {

/// On Expert, where it wins half of its games, this fails once in 10^13 races.
constexpr int max_pacer_deals = 40;

/// A position has no tile for a mine that has gone off, so each is taken off the board and out of the
/// numbers.
Position position_after_mistakes(const Game& game) {
  Position position = game.position();
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (game[cell] != Tile::exploded) return;
    position[cell] = Tile::muted;
    --position.mines;
    for_each_neighbour(position.size, cell, [&](Cell beside) {
      if (is_number(position[beside])) position[beside] = number_tile(number_of(position[beside]) - 1);
    });
  });
  return position;
}

}  // namespace

std::vector<Cell> plan_rival(MatchBoard board, Cell hand, const Progress& progress) {
  const Game& game = board.game();
  std::vector<Cell> plan;
  std::vector<Cell> known;
  while (!game.over() && (!progress || progress(1))) {
    if (known.empty())
      known = choose_move(position_after_mistakes(game), Effort::strong, Start::opening).open;
    if (known.empty()) break;
    hand = std::ranges::min(known, {}, [&](Cell cell) {
      return std::max(std::abs(cell.col - hand.col), std::abs(cell.row - hand.row));
    });
    board.apply({.cell = plan.emplace_back(hand)}, 0);
    std::erase_if(known, [&](Cell cell) { return cell == hand || !game.can_open(cell); });
  }
  return plan;
}

Result<Replay> pacer_game(const GameSpec& kind, std::uint64_t seed, int pace_ms) {
  if (kind.board.size.area() > max_race_cells) {
    return refuse("quick-race-too-large",
                  "A quick race needs a board of at most " + std::to_string(max_race_cells) + " cells.",
                  {{"max", max_race_cells}});
  }
  const GameSpec spec =
      normalized({kind.board, {.start = Start::opening}, kind.no_guess, kind.grade, kind.stalls});
  if (const auto allowed = check(spec); !allowed) return std::unexpected(allowed.error());
  const Cell first = spec.board.size.centre();
  Random random(seed);
  for (int deals = 1; deals <= max_pacer_deals; ++deals) {
    Session session = new_session(spec);
    const auto dealt = deal_into(session, spec, random.bits(), first);
    if (!dealt && spec.stalls > 0 && deals < max_refused_deals) continue;
    if (!dealt) return std::unexpected(dealt.error());
    const auto layout = session.replay().layout;
    std::vector<Cell> clicks = plan_rival(MatchBoard(layout, first, 1), first);
    // A board that its opening clears is no race.
    if (clicks.empty()) continue;
    clicks.insert(clicks.begin(), first);
    const std::int64_t time_ms = std::int64_t{pace_ms} * bbbv(*layout);
    for (std::int64_t made = 0; const Cell cell : clicks) {
      session.act(Action::dig, cell, time_ms * made++ / (std::ssize(clicks) - 1));
      session.work();
    }
    if (session.playback().game().phase() == Phase::won) return session.replay();
  }
  return refuse("no-rival", "The strong player found no board of this kind that is worth a race.");
}

}  // namespace sapper::training
