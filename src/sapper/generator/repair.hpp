#pragma once

#include <optional>

#include "sapper/generator/meter.hpp"

namespace sapper::generator {

/// Deals, plays, and moves mines wherever logic is stuck, until a game from the start needs no move. Nothing
/// if the meter runs out first. The request must have been checked.
std::optional<NoGuessBoard> deal_and_repair(const Deal& request, std::optional<Grade> grade, Random& random,
                                            Meter& meter);

/// The same for one given deal, of which only the `movable` cells may change.
std::optional<NoGuessBoard> repair_within(const Deal& request, const BitGrid& mines, const BitGrid& movable,
                                          Random& random, Meter& meter);

}  // namespace sapper::generator
