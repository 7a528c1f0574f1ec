#include "json/hint_json.hpp"

#include <cmath>

#include "sapper/strategy/move.hpp"

namespace sapper {

std::optional<HintGuess> guess_for(const Position& position, const Hint& hint) {
  if (hint.status != HintStatus::guess) return std::nullopt;
  // A position does not say that its first click is protected.
  const Move move = choose_move(position, Effort::strong, Start::any);
  if (move.open.empty() || !move.risk || std::isnan(*move.risk)) return std::nullopt;
  return HintGuess{move.open.front(), *move.risk};
}

Json hint_json(const Position& position, const Hint& hint) {
  return json_of(Advice{hint, guess_for(position, hint)});
}

}  // namespace sapper
