#include "python/running_odds.hpp"

#include <utility>

namespace sapper::python {

using counting::Fact;
using counting::Spot;

std::span<const float> RunningOdds::of(const Game& game, Cell latest, Scratch& scratch) {
  if (game.opened_count() == opened_) return chances_;
  chances_.resize(game.tiles().size());
  if (game.rules().cascade || game.rules().max_number != Deal::no_cap) {
    const Position position = game.position();
    scratch.sheet.analyze(position);
    scratch.sheet.write_chances(0, std::span(chances_), 0.0F);
  } else {
    catch_up(game, latest);
    scratch.counter.count(knowledge_);
    counting::write_chances(knowledge_, scratch.counter, 0, std::span(chances_), 0.0F);
  }
  opened_ = game.opened_count();
  return chances_;
}

void RunningOdds::catch_up(const Game& game, Cell latest) {
  // If running out of memory ends the work halfway, the next call starts afresh.
  const bool one_more = game.opened_count() == std::exchange(opened_, nothing_known) + 1;
  const Spot spot = knowledge_.spot(latest);
  if (!one_more || !is_number(game[latest]) || knowledge_[spot] == Fact::clue) {
    knowledge_.load_and_propagate(game.position());
    counting::settle_easy(knowledge_);
    return;
  }
  if (knowledge_[spot] == Fact::unknown) knowledge_.settle(spot, Fact::safe);
  knowledge_.open(spot, number_of(game[latest]));
  // A number that touches no other makes no new pair.
  const bool lone =
      knowledge_.clues_around(spot) == 0 &&
      !knowledge_.find_overlapping_clue(spot, 0, [&](Spot other, auto) { return other != spot; });
  lone ? knowledge_.propagate() : counting::settle_easy(knowledge_);
}

}  // namespace sapper::python
