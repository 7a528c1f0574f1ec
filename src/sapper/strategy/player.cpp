#include "sapper/strategy/player.hpp"

#include <algorithm>
#include <cmath>

#include "sapper/strategy/coin_flip.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {
namespace {

/// A cell's risk, or where the count left it undecided, the worst that any one clue says of it.
double rough_risk(const Situation& situation, Spot spot) {
  if (const double risk = situation.counter.risk(spot); !std::isnan(risk)) return risk;
  const Knowledge& knowledge = situation.knowledge;
  if (knowledge.clues_around(spot) == 0) return 1. * knowledge.mines_left() / knowledge.unknown_count();
  double worst = 0;
  for_each_bit(knowledge.clues_around(spot), [&](int direction) {
    const Spot clue = knowledge.neighbour(spot, direction);
    worst = std::max(worst, 1. * knowledge.need(clue) / std::popcount(knowledge.unknown_around(clue)));
  });
  return worst;
}

Player::Guess safest_guess(const Situation& situation) {
  Player::Guess best{.risk = 2};
  situation.knowledge.for_each_unknown([&](Spot spot) {
    if (const double risk = rough_risk(situation, spot); risk < best.risk) best = {spot, risk};
  });
  return best;
}

}  // namespace

Standing deduce(Situation& situation) {
  Knowledge& knowledge = situation.knowledge;
  while (knowledge.propagate()) {
    if (!knowledge.found_safe().empty()) return Standing::has_safe_cells;
    if (knowledge.compare_pairs()) continue;
    situation.status = situation.counter.count(knowledge, budget_per_count);
    if (situation.status == OddsStatus::impossible) break;
    if (!situation.counter.settle_proven(knowledge))
      return situation.is_won() ? Standing::won : Standing::must_guess;
  }
  return Standing::impossible;
}

bool open_guess(Situation& situation, const Layout& layout, Spot spot) {
  const Cell cell = situation.knowledge.cell(spot);
  if (layout.is_mine(cell)) return false;
  situation.knowledge.settle(spot, Fact::safe);
  situation.knowledge.open(spot, layout.number(cell));
  return true;
}

Standing open_proven(Situation& situation, const Layout& layout) {
  Knowledge& knowledge = situation.knowledge;
  Standing standing = Standing::has_safe_cells;
  while (standing == Standing::has_safe_cells) {
    for (const Spot spot : knowledge.found_safe()) {
      if (knowledge[spot] == Fact::safe) knowledge.open(spot, layout.number(knowledge.cell(spot)));
    }
    knowledge.found_safe().clear();
    standing = deduce(situation);
  }
  return standing;
}

Cell first_cell(Board board, Start start) {
  const Size size = board.size;
  // A corner is likeliest to be a zero. Where a zero is granted, one further in opens more.
  if (start != Start::opening || board.safe_cells() < 9) return {0, 0};
  const int inset = size.area() > 256 ? 3 : 2;
  return {std::min(inset, (size.width - 1) / 2), std::min(inset, (size.height - 1) / 2)};
}

Player::Guess Player::guess(Situation& situation) {
  if (situation.status != OddsStatus::exact) return safest_guess(situation);
  const auto at = [&](Spot spot) { return Guess{spot, situation.counter.risk(spot)}; };
  if (const auto flip = style_.coin_flips != 0 ? find_coin_flip(situation.knowledge) : std::nullopt)
    return at(*flip);
  if (const auto searched = search_endgame(situation)) return *searched;
  return style_.candidates == 0 ? safest_guess(situation) : at(look_ahead_.best_guess(situation, style_));
}

std::optional<Player::Guess> Player::search_endgame(const Situation& situation) {
  if (style_.endgame_layouts == 0) return std::nullopt;
  const Endgame::Limits limits{std::int64_t{style_.endgame_kilosteps} * 1000, style_.endgame_root_width,
                               style_.endgame_width};
  // A sealed part must be guessed sooner or later, and nothing elsewhere bears on it.
  for (int part = 0; part < std::ssize(situation.counter.frontier().parts()); ++part) {
    if (!region_.take_sealed_part(situation.knowledge, situation.counter, part, style_.endgame_layouts))
      continue;
    if (const auto best = endgame_.solve(region_, limits))
      return Guess{best->guess, situation.counter.risk(best->guess)};
  }
  if (!region_.take_all(situation.knowledge, situation.counter, style_.endgame_layouts)) return std::nullopt;
  const auto best = endgame_.solve(region_, limits);
  if (!best) return std::nullopt;
  return Guess{best->guess, situation.counter.risk(best->guess),
               1. * best->wins / std::ssize(region_.layouts())};
}

}  // namespace sapper::strategy
