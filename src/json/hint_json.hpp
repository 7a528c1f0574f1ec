#pragma once

#include <optional>

#include "json/json.hpp"
#include "sapper/solver/hint.hpp"

// docs/hints.md describes these shapes.

namespace sapper {

void to_json(Json& json, const ProofLine& line);
void to_json(Json& json, const ProofStep& step);
/// Without `guess`.
void to_json(Json& json, const Hint& hint);

struct HintGuess {
  Cell cell;
  /// Of a mine.
  double probability = 0;
};

/// The strategy's guess, if the hint proves no cell safe and there are odds to go by.
std::optional<HintGuess> guess_for(const Position& position, const Hint& hint);

/// The hint with its guess, if it has one.
Json hint_json(const Position& position, const Hint& hint);

}  // namespace sapper
